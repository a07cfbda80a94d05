"""What meeting notes and chat share: names, dates, labels, and the rules that read a sentence's stance."""
