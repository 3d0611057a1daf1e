import { HttpLink } from '@apollo/client';
import { ApolloProvider } from '@apollo/client/react';
import { useEffect, useState, type ReactElement } from 'react';
import { fetchGraphql } from '../apollo/early-viewer';
import { LiveContext } from '../live/hooks';
import { createLiveClient, type LiveClient } from '../live/live-client';
import { recordStream } from '../live/records';
import { LogoLoader } from '../ui/layout/logo';
import { BackgroundWork } from './background-work';
import { FeatureRoutes } from './feature-routes';
import { features } from './features';
import { Shell } from './shell/shell';
import { ViewerProvider } from './viewer-provider';

function createBrowserClient(): LiveClient {
  return createLiveClient({
    transport: new HttpLink({ uri: '/graphql', credentials: 'include', fetch: fetchGraphql }),
    socket: { url: `${location.origin.replace(/^http/, 'ws')}/graphql` },
    features: [
      ...features,
      { streams: [recordStream(features.map((feature) => feature.recordFields ?? {}))] },
    ],
  });
}

/** Everything behind the sign-in. Its cache goes with it, so the next person starts with an empty one. */
export function SignedInApp({ userId }: { userId: string }): ReactElement {
  const [live, setLive] = useState<LiveClient>();
  useEffect(() => {
    const created = createBrowserClient();
    setLive(created);
    return created.stop;
  }, []);
  if (!live) return <LogoLoader />;

  return (
    <ApolloProvider client={live.client}>
      <LiveContext.Provider value={live}>
        <ViewerProvider live={live} userId={userId}>
          <Shell>
            <FeatureRoutes />
          </Shell>
          <BackgroundWork />
        </ViewerProvider>
      </LiveContext.Provider>
    </ApolloProvider>
  );
}
