import { makeExecutableSchema } from '@graphql-tools/schema';
import { withBudgets } from './graphql/budget';
import { absenceResolvers } from './resolvers/absences';
import { academicResolvers } from './resolvers/academics';
import { attentionResolvers } from './resolvers/attention';
import { auditResolvers } from './resolvers/audit';
import { availabilityResolvers } from './resolvers/availability';
import { backupResolvers } from './resolvers/backup';
import { batchResolvers } from './resolvers/batches';
import { brandResolvers } from './resolvers/brand';
import { chatResolvers } from './resolvers/chat';
import { chatReviewResolvers } from './resolvers/chat-review';
import { classResolvers } from './resolvers/classes';
import { familyResolvers } from './resolvers/families';
import { feedResolvers } from './resolvers/feeds';
import { homeworkResolvers } from './resolvers/homework';
import { freeTimeResolvers } from './resolvers/free-time';
import { lookupResolvers } from './resolvers/lookups';
import { meetingResolvers } from './resolvers/meetings';
import { moneyResolvers } from './resolvers/money';
import { notificationResolvers } from './resolvers/notifications';
import { planningResolvers } from './resolvers/planning';
import { pushResolvers } from './resolvers/push';
import { reportResolvers } from './resolvers/reports';
import { scalarResolvers } from './resolvers/scalars';
import { schoolResolvers } from './resolvers/school';
import { summaryResolvers } from './resolvers/summaries';
import { signInResolvers } from './resolvers/sign-in';
import { tokenResolvers } from './resolvers/tokens';
import { userResolvers } from './resolvers/users';
import { viewerResolvers } from './resolvers/viewer';
import { webhookResolvers } from './resolvers/webhooks';
import { typeDefs } from './type-defs.generated';

const unmeasured = makeExecutableSchema({
  typeDefs,
  resolvers: [
    // One for each feature.
    absenceResolvers,
    academicResolvers,
    attentionResolvers,
    auditResolvers,
    availabilityResolvers,
    backupResolvers,
    batchResolvers,
    brandResolvers,
    chatResolvers,
    chatReviewResolvers,
    classResolvers,
    familyResolvers,
    feedResolvers,
    homeworkResolvers,
    freeTimeResolvers,
    lookupResolvers,
    meetingResolvers,
    moneyResolvers,
    notificationResolvers,
    planningResolvers,
    pushResolvers,
    reportResolvers,
    scalarResolvers,
    schoolResolvers,
    summaryResolvers,
    signInResolvers,
    tokenResolvers,
    userResolvers,
    viewerResolvers,
    webhookResolvers,
  ],
});

export const schema = withBudgets(unmeasured);
