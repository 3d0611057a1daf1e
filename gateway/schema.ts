import { makeExecutableSchema } from '@graphql-tools/schema';
import { batchResolvers } from './resolvers/batches';
import { chatResolvers } from './resolvers/chat';
import { chatReviewResolvers } from './resolvers/chat-review';
import { classResolvers } from './resolvers/classes';
import { meetingResolvers } from './resolvers/meetings';
import { scalarResolvers } from './resolvers/scalars';
import { tokenResolvers } from './resolvers/tokens';
import { userResolvers } from './resolvers/users';
import { viewerResolvers } from './resolvers/viewer';
import { typeDefs } from './type-defs.generated';

export const schema = makeExecutableSchema({
  typeDefs,
  resolvers: [
    // One for each feature.
    batchResolvers,
    chatResolvers,
    chatReviewResolvers,
    classResolvers,
    meetingResolvers,
    scalarResolvers,
    tokenResolvers,
    userResolvers,
    viewerResolvers,
  ],
});
