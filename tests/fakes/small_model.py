"""SmolLM2-135M-Instruct under llama-server: a real endpoint, and a model weak enough to make things up.

It needs `llama-server` on PATH, and the packages huggingface_hub, gguf and numpy. The first run converts the model.
"""

import json
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from filelock import FileLock
from platformdirs import user_cache_path

NAME = "HuggingFaceTB/SmolLM2-135M-Instruct"
_SECONDS_TO_START = 60


@contextmanager
def small_model(log):
    """The base address of a server that lives as long as the block. It writes to the file `log`."""
    weights = _weights()
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["llama-server", "-m", weights, "--host", "127.0.0.1", "--port", str(port), "--jinja"]
    command += ["-c", "4096", "-t", "1", "-np", "1"]
    with log.open("wb") as output, subprocess.Popen(command, stdout=output, stderr=output) as server:
        try:
            deadline = time.monotonic() + _SECONDS_TO_START
            while not _is_up(port):
                assert server.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
                with suppress(subprocess.TimeoutExpired):
                    server.wait(0.1)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def _is_up(port):
    with suppress(httpx.TransportError):
        return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
    return False


def _weights():
    file = user_cache_path("weekly-report-tests", ensure_exists=True) / "smollm2-135m-instruct-f16.gguf"
    with FileLock(file.with_suffix(".lock")):
        if not file.exists():
            _convert(partial := file.with_suffix(".partial"))
            partial.rename(file)
    return file


def _download(name):
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(NAME, name))


def _convert(target):
    import gguf

    config, tokenizer, chat = (
        json.loads(_download(f"{name}.json").read_bytes()) for name in ("config", "tokenizer", "tokenizer_config")
    )
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // heads["q_proj"])

    vocabulary, special = tokenizer["model"]["vocab"], {each["content"] for each in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens])
    writer.add_token_merges(
        [each if isinstance(each, str) else " ".join(each) for each in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in _tensors(_download("model.safetensors")):
        # llama.cpp rotates neighbouring rows, where the original rotates each head's two halves.
        if count := heads.get(name.split(".")[-2]):
            tensor = tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        stored = tensor.astype("float16" if tensor.ndim > 1 else "float32")
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), stored)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _tensors(file):
    """numpy has no bfloat16, which is the upper half of a float32."""
    import numpy

    data = numpy.memmap(file, mode="r")
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    for name, entry in json.loads(data[8:start].tobytes()).items():
        if name != "__metadata__":
            assert entry["dtype"] == "BF16", entry
            first, last = (start + offset for offset in entry["data_offsets"])
            halves = numpy.array(data[first:last]).view("<u2").astype("<u4")
            yield name, (halves << 16).view("<f4").reshape(entry["shape"])
