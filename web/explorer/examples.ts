/** The explorer's first tabs. `now` places the calendar example in the coming week. */
export function examples(now: Date): { query: string; variables?: string }[] {
  const inAWeek = new Date(now.getTime() + 7 * 24 * 60 * 60 * 1000);
  return [
    {
      query: `# Run a tab with Ctrl-Enter. Ctrl-Space completes names.
# Everything here acts as you, on the school's real data.
query WhoAmI {
  viewer {
    user {
      name
      roles
    }
    permissions
  }
}
`,
    },
    {
      query: `query ComingWeek($from: DateTime!, $to: DateTime!) {
  meetings(from: $from, to: $to) {
    name
    start
    status
    teacher {
      name
    }
    batch {
      name
    }
  }
}
`,
      variables: JSON.stringify({ from: now, to: inAWeek }, null, 2),
    },
    {
      query: `# For the next page, send pageInfo.endCursor as $after.
query AwaitingApproval($after: String) {
  summaries(filter: { statuses: [SUBMITTED, REVIEWED] }, first: 10, after: $after) {
    totalCount
    nodes {
      id
      version
      minutes
      meeting {
        name
        start
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
`,
    },
    {
      query: `# Leave this running, and submit or approve a summary in another window.
# To see what you missed, send the last cursor as $after.
subscription FollowSummaries($after: Cursor) {
  summaryEvents(after: $after) {
    __typename
    ... on LiveEvent {
      cursor
    }
    ... on SummaryStatusChanged {
      summaryId
      status
      by {
        name
      }
    }
  }
}
`,
    },
    {
      query: `subscription FollowChat {
  chatEvents {
    __typename
    ... on MessagePosted {
      message {
        text
        sender {
          name
        }
      }
    }
  }
}
`,
    },
  ];
}
