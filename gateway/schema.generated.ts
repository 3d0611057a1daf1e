// Written by `npm run generate`. Do not edit.
import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { SchemaApiToken, SchemaChapter, SchemaDeletion, SchemaNewApiToken, SchemaPerson, SchemaReason, SchemaSchool, SchemaSubject, SchemaUser, SchemaCurrentUser } from './rest/api.generated';
import type { Context } from './context';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  Cursor: { input: string; output: string; }
  Date: { input: string; output: string; }
  DateTime: { input: string; output: string; }
  LocalTime: { input: string; output: string; }
};

export type ApiToken = {
  __typename?: 'ApiToken';
  createdAt: Scalars['DateTime']['output'];
  expiresAt?: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  lastUsedAt?: Maybe<Scalars['DateTime']['output']>;
  name: Scalars['String']['output'];
  owner: Person;
  readOnly: Scalars['Boolean']['output'];
};

export type ApiTokenConnection = {
  __typename?: 'ApiTokenConnection';
  nodes: Array<ApiToken>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type CalendarEvent = Reset | Synced;

export type Chapter = {
  __typename?: 'Chapter';
  archived: Scalars['Boolean']['output'];
  id: Scalars['ID']['output'];
  plannedMinutes?: Maybe<Scalars['Int']['output']>;
  position: Scalars['Int']['output'];
  title: Scalars['String']['output'];
};

export type ChapterInput = {
  plannedMinutes?: InputMaybe<Scalars['Int']['input']>;
  title: Scalars['String']['input'];
};

export type ChapterUpdateInput = {
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  plannedMinutes?: InputMaybe<Scalars['Int']['input']>;
  title?: InputMaybe<Scalars['String']['input']>;
};

export type ChatEvent = Reset | Synced;

export type Deletion = {
  __typename?: 'Deletion';
  deleted: Scalars['Boolean']['output'];
  id: Scalars['ID']['output'];
  message: Scalars['String']['output'];
};

export type LiveEvent = {
  cursor: Scalars['Cursor']['output'];
};

export type LookupItem = {
  __typename?: 'LookupItem';
  text: Scalars['String']['output'];
  value: Scalars['String']['output'];
};

export type LookupName =
  | 'CATEGORIES'
  | 'COORDINATOR_SUMMARY_STATUSES'
  | 'COUNTRIES'
  | 'MEETING_STATUSES'
  | 'ROLES'
  | 'STUDENT_STATUSES'
  | 'SUBJECTS'
  | 'TEACHER_SUMMARY_STATUSES';

export type Mutation = {
  __typename?: 'Mutation';
  apiTokenCreate: NewApiToken;
  apiTokenRevoke: Scalars['ID']['output'];
  chapterDelete: Deletion;
  chapterUpdate: Chapter;
  chaptersAdd: Subject;
  chaptersReorder: Subject;
  subjectCreate: Subject;
  subjectDelete: Deletion;
  subjectUpdate: Subject;
  userCreate: User;
};


export type MutationApiTokenCreateArgs = {
  expiresAt?: InputMaybe<Scalars['DateTime']['input']>;
  name: Scalars['String']['input'];
  readOnly?: Scalars['Boolean']['input'];
};


export type MutationApiTokenRevokeArgs = {
  id: Scalars['ID']['input'];
};


export type MutationChapterDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationChapterUpdateArgs = {
  id: Scalars['ID']['input'];
  input: ChapterUpdateInput;
};


export type MutationChaptersAddArgs = {
  chapters: Array<ChapterInput>;
  subjectId: Scalars['ID']['input'];
};


export type MutationChaptersReorderArgs = {
  chapterIds: Array<Scalars['ID']['input']>;
  subjectId: Scalars['ID']['input'];
};


export type MutationSubjectCreateArgs = {
  input: SubjectCreateInput;
};


export type MutationSubjectDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationSubjectUpdateArgs = {
  id: Scalars['ID']['input'];
  input: SubjectUpdateInput;
};


export type MutationUserCreateArgs = {
  input: UserCreateInput;
};

export type NewApiToken = {
  __typename?: 'NewApiToken';
  id: Scalars['ID']['output'];
  secret: Scalars['String']['output'];
};

export type PageInfo = {
  __typename?: 'PageInfo';
  endCursor?: Maybe<Scalars['String']['output']>;
  hasNextPage: Scalars['Boolean']['output'];
};

export type Permission =
  | 'API_TOKENS'
  | 'BACKUP_DOWNLOAD'
  | 'CHAT'
  | 'CHAT_REVIEW'
  | 'GROUPS_MANAGE'
  | 'MEETING_MOVE'
  | 'PERIOD_LOCK'
  | 'PERIOD_UNLOCK'
  | 'REPORT_ATTENDANCE'
  | 'REPORT_CLASSES'
  | 'REPORT_HOURS'
  | 'SCHOOL_ADMINISTER'
  | 'SCHOOL_MEMBER'
  | 'SUBJECTS_EDIT'
  | 'SUMMARY_APPROVE'
  | 'SUMMARY_EVENTS'
  | 'SUMMARY_READ'
  | 'SUMMARY_REOPEN'
  | 'SUMMARY_REVIEW'
  | 'SUMMARY_WRITE'
  | 'TIMETABLE_MANAGE'
  | 'TIMETABLE_SEE'
  | 'USERS_ANONYMISE'
  | 'USERS_LIST'
  | 'USERS_MANAGE';

export type Person = {
  __typename?: 'Person';
  avatar?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  lastActivity?: Maybe<Scalars['DateTime']['output']>;
  name: Scalars['String']['output'];
};

export type Query = {
  __typename?: 'Query';
  apiTokens: ApiTokenConnection;
  lookup: Array<LookupItem>;
  reasons: Array<Reason>;
  subject?: Maybe<Subject>;
  subjects: Array<Subject>;
  viewer: Viewer;
};


export type QueryApiTokensArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  everyone?: Scalars['Boolean']['input'];
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryLookupArgs = {
  name: LookupName;
};


export type QueryReasonsArgs = {
  party?: InputMaybe<ReasonParty>;
};


export type QuerySubjectArgs = {
  id: Scalars['ID']['input'];
};


export type QuerySubjectsArgs = {
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};

export type Reason = {
  __typename?: 'Reason';
  id: Scalars['ID']['output'];
  needsNote: Scalars['Boolean']['output'];
  party: ReasonParty;
  text: Scalars['String']['output'];
  value: Scalars['String']['output'];
};

export type ReasonParty =
  | 'SCHOOL'
  | 'STUDENT'
  | 'TEACHER';

export type Reset = LiveEvent & {
  __typename?: 'Reset';
  cursor: Scalars['Cursor']['output'];
};

export type Role =
  | 'ACADEMIC_HEAD'
  | 'ACCOUNTANT'
  | 'ADMIN'
  | 'COORDINATOR'
  | 'GUEST'
  | 'ROOT_ADMIN'
  | 'STUDENT'
  | 'SUPER_TEACHER'
  | 'TEACHER';

export type School = {
  __typename?: 'School';
  coordinatorsMayApprove: Scalars['Boolean']['output'];
  lockedThrough?: Maybe<Scalars['Date']['output']>;
  name: Scalars['String']['output'];
  registrationOpen: Scalars['Boolean']['output'];
  studentDirectChat: Scalars['Boolean']['output'];
  timeZone: Scalars['String']['output'];
};

export type Subject = {
  __typename?: 'Subject';
  archived: Scalars['Boolean']['output'];
  chapters: Array<Chapter>;
  id: Scalars['ID']['output'];
  level?: Maybe<Scalars['String']['output']>;
  name: Scalars['String']['output'];
};

export type SubjectCreateInput = {
  chapters?: InputMaybe<Array<ChapterInput>>;
  level?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
};

export type SubjectUpdateInput = {
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  level?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
};

export type Subscription = {
  __typename?: 'Subscription';
  calendarEvents: CalendarEvent;
  chatEvents: ChatEvent;
  summaryEvents: SummaryEvent;
};


export type SubscriptionCalendarEventsArgs = {
  after?: InputMaybe<Scalars['Cursor']['input']>;
};


export type SubscriptionChatEventsArgs = {
  after?: InputMaybe<Scalars['Cursor']['input']>;
};


export type SubscriptionSummaryEventsArgs = {
  after?: InputMaybe<Scalars['Cursor']['input']>;
};

export type SummaryEvent = Reset | Synced;

export type Synced = LiveEvent & {
  __typename?: 'Synced';
  cursor: Scalars['Cursor']['output'];
};

export type User = {
  __typename?: 'User';
  active: Scalars['Boolean']['output'];
  avatar?: Maybe<Scalars['String']['output']>;
  email?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  lastActivity?: Maybe<Scalars['DateTime']['output']>;
  name: Scalars['String']['output'];
  roles: Array<Role>;
  timeZone: Scalars['String']['output'];
};

export type UserCreateInput = {
  email?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
  password?: InputMaybe<Scalars['String']['input']>;
  roles: Array<Role>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

export type Viewer = {
  __typename?: 'Viewer';
  cursor: Scalars['Cursor']['output'];
  permissions: Array<Permission>;
  school: School;
  user: User;
};



export type ResolverTypeWrapper<T> = Promise<T> | T;


export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

export type ResolverFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => Promise<TResult> | TResult;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Maybe<TTypes> | Promise<Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = Record<PropertyKey, never>, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;



/** Mapping of union types */
export type ResolversUnionTypes<_RefType extends Record<string, unknown>> = {
  CalendarEvent:
    | ( Reset )
    | ( Synced )
  ;
  ChatEvent:
    | ( Reset )
    | ( Synced )
  ;
  SummaryEvent:
    | ( Reset )
    | ( Synced )
  ;
};

/** Mapping of interface types */
export type ResolversInterfaceTypes<_RefType extends Record<string, unknown>> = {
  LiveEvent:
    | ( Reset )
    | ( Synced )
  ;
};

/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  ApiToken: ResolverTypeWrapper<SchemaApiToken>;
  ApiTokenConnection: ResolverTypeWrapper<Omit<ApiTokenConnection, 'nodes'> & { nodes: Array<ResolversTypes['ApiToken']> }>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  CalendarEvent: ResolverTypeWrapper<ResolversUnionTypes<ResolversTypes>['CalendarEvent']>;
  Chapter: ResolverTypeWrapper<SchemaChapter>;
  ChapterInput: ChapterInput;
  ChapterUpdateInput: ChapterUpdateInput;
  ChatEvent: ResolverTypeWrapper<ResolversUnionTypes<ResolversTypes>['ChatEvent']>;
  Cursor: ResolverTypeWrapper<Scalars['Cursor']['output']>;
  Date: ResolverTypeWrapper<Scalars['Date']['output']>;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  Deletion: ResolverTypeWrapper<SchemaDeletion>;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  LiveEvent: ResolverTypeWrapper<ResolversInterfaceTypes<ResolversTypes>['LiveEvent']>;
  LocalTime: ResolverTypeWrapper<Scalars['LocalTime']['output']>;
  LookupItem: ResolverTypeWrapper<LookupItem>;
  LookupName: LookupName;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  NewApiToken: ResolverTypeWrapper<SchemaNewApiToken>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  Permission: Permission;
  Person: ResolverTypeWrapper<SchemaPerson>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Reason: ResolverTypeWrapper<SchemaReason>;
  ReasonParty: ReasonParty;
  Reset: ResolverTypeWrapper<Reset>;
  Role: Role;
  School: ResolverTypeWrapper<SchemaSchool>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  Subject: ResolverTypeWrapper<SchemaSubject>;
  SubjectCreateInput: SubjectCreateInput;
  SubjectUpdateInput: SubjectUpdateInput;
  Subscription: ResolverTypeWrapper<Record<PropertyKey, never>>;
  SummaryEvent: ResolverTypeWrapper<ResolversUnionTypes<ResolversTypes>['SummaryEvent']>;
  Synced: ResolverTypeWrapper<Synced>;
  User: ResolverTypeWrapper<SchemaUser>;
  UserCreateInput: UserCreateInput;
  Viewer: ResolverTypeWrapper<SchemaCurrentUser>;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  ApiToken: SchemaApiToken;
  ApiTokenConnection: Omit<ApiTokenConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['ApiToken']> };
  Boolean: Scalars['Boolean']['output'];
  CalendarEvent: ResolversUnionTypes<ResolversParentTypes>['CalendarEvent'];
  Chapter: SchemaChapter;
  ChapterInput: ChapterInput;
  ChapterUpdateInput: ChapterUpdateInput;
  ChatEvent: ResolversUnionTypes<ResolversParentTypes>['ChatEvent'];
  Cursor: Scalars['Cursor']['output'];
  Date: Scalars['Date']['output'];
  DateTime: Scalars['DateTime']['output'];
  Deletion: SchemaDeletion;
  ID: Scalars['ID']['output'];
  Int: Scalars['Int']['output'];
  LiveEvent: ResolversInterfaceTypes<ResolversParentTypes>['LiveEvent'];
  LocalTime: Scalars['LocalTime']['output'];
  LookupItem: LookupItem;
  Mutation: Record<PropertyKey, never>;
  NewApiToken: SchemaNewApiToken;
  PageInfo: PageInfo;
  Person: SchemaPerson;
  Query: Record<PropertyKey, never>;
  Reason: SchemaReason;
  Reset: Reset;
  School: SchemaSchool;
  String: Scalars['String']['output'];
  Subject: SchemaSubject;
  SubjectCreateInput: SubjectCreateInput;
  SubjectUpdateInput: SubjectUpdateInput;
  Subscription: Record<PropertyKey, never>;
  SummaryEvent: ResolversUnionTypes<ResolversParentTypes>['SummaryEvent'];
  Synced: Synced;
  User: SchemaUser;
  UserCreateInput: UserCreateInput;
  Viewer: SchemaCurrentUser;
};

export type ApiTokenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApiToken'] = ResolversParentTypes['ApiToken']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  expiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lastUsedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  owner?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  readOnly?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type ApiTokenConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApiTokenConnection'] = ResolversParentTypes['ApiTokenConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['ApiToken']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type CalendarEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CalendarEvent'] = ResolversParentTypes['CalendarEvent']> = {
  __resolveType: TypeResolveFn<'Reset' | 'Synced', ParentType, ContextType>;
};

export type ChapterResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Chapter'] = ResolversParentTypes['Chapter']> = {
  archived?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  plannedMinutes?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ChatEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ChatEvent'] = ResolversParentTypes['ChatEvent']> = {
  __resolveType: TypeResolveFn<'Reset' | 'Synced', ParentType, ContextType>;
};

export interface CursorScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['Cursor'], any> {
  name: 'Cursor';
}

export interface DateScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['Date'], any> {
  name: 'Date';
}

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type DeletionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Deletion'] = ResolversParentTypes['Deletion']> = {
  deleted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type LiveEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LiveEvent'] = ResolversParentTypes['LiveEvent']> = {
  __resolveType: TypeResolveFn<'Reset' | 'Synced', ParentType, ContextType>;
};

export interface LocalTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['LocalTime'], any> {
  name: 'LocalTime';
}

export type LookupItemResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LookupItem'] = ResolversParentTypes['LookupItem']> = {
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  apiTokenCreate?: Resolver<ResolversTypes['NewApiToken'], ParentType, ContextType, RequireFields<MutationApiTokenCreateArgs, 'name' | 'readOnly'>>;
  apiTokenRevoke?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<MutationApiTokenRevokeArgs, 'id'>>;
  chapterDelete?: Resolver<ResolversTypes['Deletion'], ParentType, ContextType, RequireFields<MutationChapterDeleteArgs, 'id'>>;
  chapterUpdate?: Resolver<ResolversTypes['Chapter'], ParentType, ContextType, RequireFields<MutationChapterUpdateArgs, 'id' | 'input'>>;
  chaptersAdd?: Resolver<ResolversTypes['Subject'], ParentType, ContextType, RequireFields<MutationChaptersAddArgs, 'chapters' | 'subjectId'>>;
  chaptersReorder?: Resolver<ResolversTypes['Subject'], ParentType, ContextType, RequireFields<MutationChaptersReorderArgs, 'chapterIds' | 'subjectId'>>;
  subjectCreate?: Resolver<ResolversTypes['Subject'], ParentType, ContextType, RequireFields<MutationSubjectCreateArgs, 'input'>>;
  subjectDelete?: Resolver<ResolversTypes['Deletion'], ParentType, ContextType, RequireFields<MutationSubjectDeleteArgs, 'id'>>;
  subjectUpdate?: Resolver<ResolversTypes['Subject'], ParentType, ContextType, RequireFields<MutationSubjectUpdateArgs, 'id' | 'input'>>;
  userCreate?: Resolver<ResolversTypes['User'], ParentType, ContextType, RequireFields<MutationUserCreateArgs, 'input'>>;
};

export type NewApiTokenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NewApiToken'] = ResolversParentTypes['NewApiToken']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  secret?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type PersonResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Person'] = ResolversParentTypes['Person']> = {
  avatar?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lastActivity?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  apiTokens?: Resolver<ResolversTypes['ApiTokenConnection'], ParentType, ContextType, RequireFields<QueryApiTokensArgs, 'everyone' | 'first'>>;
  lookup?: Resolver<Array<ResolversTypes['LookupItem']>, ParentType, ContextType, RequireFields<QueryLookupArgs, 'name'>>;
  reasons?: Resolver<Array<ResolversTypes['Reason']>, ParentType, ContextType, Partial<QueryReasonsArgs>>;
  subject?: Resolver<Maybe<ResolversTypes['Subject']>, ParentType, ContextType, RequireFields<QuerySubjectArgs, 'id'>>;
  subjects?: Resolver<Array<ResolversTypes['Subject']>, ParentType, ContextType, RequireFields<QuerySubjectsArgs, 'archived'>>;
  viewer?: Resolver<ResolversTypes['Viewer'], ParentType, ContextType>;
};

export type ReasonResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Reason'] = ResolversParentTypes['Reason']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  needsNote?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  party?: Resolver<ResolversTypes['ReasonParty'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ResetResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Reset'] = ResolversParentTypes['Reset']> = {
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type SchoolResolvers<ContextType = Context, ParentType extends ResolversParentTypes['School'] = ResolversParentTypes['School']> = {
  coordinatorsMayApprove?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  lockedThrough?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  registrationOpen?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  studentDirectChat?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SubjectResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subject'] = ResolversParentTypes['Subject']> = {
  archived?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  chapters?: Resolver<Array<ResolversTypes['Chapter']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  level?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SubscriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = {
  calendarEvents?: SubscriptionResolver<ResolversTypes['CalendarEvent'], "calendarEvents", ParentType, ContextType, Partial<SubscriptionCalendarEventsArgs>>;
  chatEvents?: SubscriptionResolver<ResolversTypes['ChatEvent'], "chatEvents", ParentType, ContextType, Partial<SubscriptionChatEventsArgs>>;
  summaryEvents?: SubscriptionResolver<ResolversTypes['SummaryEvent'], "summaryEvents", ParentType, ContextType, Partial<SubscriptionSummaryEventsArgs>>;
};

export type SummaryEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SummaryEvent'] = ResolversParentTypes['SummaryEvent']> = {
  __resolveType: TypeResolveFn<'Reset' | 'Synced', ParentType, ContextType>;
};

export type SyncedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Synced'] = ResolversParentTypes['Synced']> = {
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type UserResolvers<ContextType = Context, ParentType extends ResolversParentTypes['User'] = ResolversParentTypes['User']> = {
  active?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  avatar?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  email?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lastActivity?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  roles?: Resolver<Array<ResolversTypes['Role']>, ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ViewerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Viewer'] = ResolversParentTypes['Viewer']> = {
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  permissions?: Resolver<Array<ResolversTypes['Permission']>, ParentType, ContextType>;
  school?: Resolver<ResolversTypes['School'], ParentType, ContextType>;
  user?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
};

export type Resolvers<ContextType = Context> = {
  ApiToken?: ApiTokenResolvers<ContextType>;
  ApiTokenConnection?: ApiTokenConnectionResolvers<ContextType>;
  CalendarEvent?: CalendarEventResolvers<ContextType>;
  Chapter?: ChapterResolvers<ContextType>;
  ChatEvent?: ChatEventResolvers<ContextType>;
  Cursor?: GraphQLScalarType;
  Date?: GraphQLScalarType;
  DateTime?: GraphQLScalarType;
  Deletion?: DeletionResolvers<ContextType>;
  LiveEvent?: LiveEventResolvers<ContextType>;
  LocalTime?: GraphQLScalarType;
  LookupItem?: LookupItemResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  NewApiToken?: NewApiTokenResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  Person?: PersonResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  Reason?: ReasonResolvers<ContextType>;
  Reset?: ResetResolvers<ContextType>;
  School?: SchoolResolvers<ContextType>;
  Subject?: SubjectResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  SummaryEvent?: SummaryEventResolvers<ContextType>;
  Synced?: SyncedResolvers<ContextType>;
  User?: UserResolvers<ContextType>;
  Viewer?: ViewerResolvers<ContextType>;
};

