"""The part of GitHub's GraphQL schema that the fake serves. A test holds it to the published one."""

_PAGING = "first: Int, last: Int, after: String"
_CONNECTED = "Repository PullRequest Issue Release User Label ReviewRequest PullRequestReview PullRequestChangedFile"
_CONNECTIONS = {f"{name}Connection": name for name in f"{_CONNECTED} PullRequestCommit Commit".split()}
_CONNECTIONS["IssueTimelineItemsConnection"] = "IssueTimelineItems"
_TOPIC = f"""
  id: ID! number: Int! title: String! body: String! url: URI! author: Actor milestone: Milestone
  createdAt: DateTime! updatedAt: DateTime! closedAt: DateTime repository: Repository!
  assignees({_PAGING}): UserConnection! labels({_PAGING}): LabelConnection
"""
NEWER = f"""
  issueType: IssueType parent: Issue issueDependenciesSummary: IssueDependenciesSummary!
  blockedBy({_PAGING}): IssueConnection!
"""
"""What an older Enterprise Server lacks."""

SCHEMA = f"""
scalar DateTime scalar URI scalar GitObjectID
type Query {{
  organization(login: String!): Organization
  repository(owner: String!, name: String!): Repository
  nodes(ids: [ID!]!): [Node]!
}}
interface Node {{ id: ID! }}
interface Actor {{ login: String! }}
type User implements Actor {{ login: String! name: String }}
type Bot implements Actor {{ login: String! }}
type Team {{ name: String! }}
type PageInfo {{ hasNextPage: Boolean! endCursor: String }}
enum OrderDirection {{ ASC DESC }}
enum RepositoryOrderField {{ CREATED_AT }}
enum IssueOrderField {{ CREATED_AT UPDATED_AT }}
enum ReleaseOrderField {{ CREATED_AT }}
input RepositoryOrder {{ field: RepositoryOrderField! direction: OrderDirection! }}
input IssueOrder {{ field: IssueOrderField! direction: OrderDirection! }}
input ReleaseOrder {{ field: ReleaseOrderField! direction: OrderDirection! }}
input IssueFilters {{ assignee: String since: DateTime states: [IssueState!] }}
enum RepositoryVisibility {{ PUBLIC PRIVATE INTERNAL }}
enum IssueState {{ OPEN CLOSED }}
enum IssueStateReason {{ COMPLETED NOT_PLANNED }}
enum MilestoneState {{ OPEN CLOSED }}
enum PullRequestState {{ OPEN CLOSED MERGED }}
enum PullRequestReviewState {{ APPROVED CHANGES_REQUESTED COMMENTED PENDING }}
enum StatusState {{ SUCCESS FAILURE PENDING }}
enum IssueTimelineItemsItemType {{ CLOSED_EVENT UNASSIGNED_EVENT }}
type Organization {{ repositories({_PAGING}, orderBy: RepositoryOrder): RepositoryConnection! }}
type Repository {{
  databaseId: Int nameWithOwner: String! url: URI! pushedAt: DateTime isArchived: Boolean!
  visibility: RepositoryVisibility! hasIssuesEnabled: Boolean! defaultBranchRef: Ref
  pullRequests({_PAGING}, states: [PullRequestState!], orderBy: IssueOrder): PullRequestConnection!
  issues({_PAGING}, states: [IssueState!], filterBy: IssueFilters, orderBy: IssueOrder): IssueConnection!
  releases({_PAGING}, orderBy: ReleaseOrder): ReleaseConnection! deployments: DeploymentConnection!
}}
type DeploymentConnection {{ totalCount: Int! }}
type Ref {{ name: String! }}
type Label {{ name: String! }}
type Milestone {{ title: String! state: MilestoneState! dueOn: DateTime }}
type IssueType {{ name: String! }}
type IssueDependenciesSummary {{ blockedBy: Int! }}
type Issue implements Node {{
  {_TOPIC} state: IssueState! stateReason: IssueStateReason {NEWER}
  timelineItems({_PAGING}, itemTypes: [IssueTimelineItemsItemType!]): IssueTimelineItemsConnection!
}}
union IssueTimelineItems = ClosedEvent | UnassignedEvent
type UnassignedEvent {{ actor: Actor }}
union Closer = Commit | PullRequest
type ClosedEvent {{ actor: Actor closer: Closer }}
type PullRequest implements Node {{
  {_TOPIC} state: PullRequestState! isDraft: Boolean! mergedAt: DateTime mergedBy: Actor mergeCommit: Commit
  headRefName: String! baseRefName: String! headRefOid: GitObjectID! isCrossRepository: Boolean!
  reviewRequests({_PAGING}): ReviewRequestConnection reviews({_PAGING}): PullRequestReviewConnection
  files({_PAGING}): PullRequestChangedFileConnection commits({_PAGING}): PullRequestCommitConnection!
}}
union RequestedReviewer = User | Team
type ReviewRequest {{ requestedReviewer: RequestedReviewer }}
type PullRequestReview {{ state: PullRequestReviewState! submittedAt: DateTime url: URI! author: Actor }}
type PullRequestChangedFile {{ path: String! additions: Int! deletions: Int! }}
type PullRequestCommit {{ commit: Commit! }}
type Commit {{
  oid: GitObjectID! message: String! authoredDate: DateTime! author: GitActor
  parents({_PAGING}): CommitConnection! statusCheckRollup: StatusCheckRollup
}}
type GitActor {{ email: String user: User }}
type StatusCheckRollup {{ state: StatusState! }}
type Release {{
  tagName: String! url: URI! author: User createdAt: DateTime! updatedAt: DateTime! publishedAt: DateTime
  isDraft: Boolean! isPrerelease: Boolean!
}}
""" + "\n".join(
    f"type {name} {{ totalCount: Int! pageInfo: PageInfo! nodes: [{node}] }}" for name, node in _CONNECTIONS.items()
)
