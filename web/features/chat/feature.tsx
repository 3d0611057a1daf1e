import { ChatIcon, ShieldIcon } from '@blueprintjs/icons';
import type { Feature } from '../../feature';
import { bundled } from '../../ui/lazy-component';
import { ChatBackground } from './chat-background';
import { chatTypePolicies } from './live/policies';
import { chatSignals, chatStream } from './live/stream';
import { useReviewTotal } from './review/review-counts';
import { useUnreadTotal } from './unread';
import { UnreadCard } from './unread-card';

export const chat: Feature = {
  routes: [
    { path: '/chat/:threadId?', access: 'CHAT', load: () => import('./chat-page').then((m) => m.ChatPage) },
    {
      path: '/chat-review',
      access: 'CHAT_REVIEW',
      load: () => import('./review/review-page').then((m) => m.ReviewPage),
    },
    {
      path: '/chat-review/:threadId',
      access: 'CHAT_REVIEW',
      load: () => import('./review/transcript-page').then((m) => m.TranscriptPage),
    },
  ],
  menu: [
    { label: 'chat', path: '/chat', icon: <ChatIcon />, access: 'CHAT', useCount: useUnreadTotal },
    {
      label: 'chatReview',
      path: '/chat-review',
      icon: <ShieldIcon />,
      access: 'CHAT_REVIEW',
      useCount: useReviewTotal,
    },
  ],
  homeCards: [
    {
      column: 'side',
      order: 10,
      access: 'CHAT',
      load: bundled(UnreadCard),
    },
  ],
  background: { access: 'CHAT', load: bundled(ChatBackground) },
  streams: [chatStream, chatSignals],
  typePolicies: chatTypePolicies,
  recordFields: { PERSON_NAME: ['threads', 'thread', 'contacts'], BATCH: ['contacts'] },
};
