// Written by `npm run generate`. Do not edit.
export interface paths {
    "/api/absences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List absences
         * @description Permission: ABSENCE_READ.
         */
        get: {
            parameters: {
                query?: {
                    studentId?: string;
                    first?: number;
                    after?: string;
                    upcoming?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Absence"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Report an absence from a meeting
         * @description Permission: ABSENCE_REPORT.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        studentId: string;
                        reasonId: string;
                        note?: string | null;
                        /** Format: uuid */
                        meetingId: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Absence"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/absences/of-meetings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the absences from meetings
         * @description Permission: signedIn.
         */
        get: {
            parameters: {
                query: {
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Absence"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/absences/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Withdraw an absence from a meeting
         * @description Permission: ABSENCE_REPORT.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Deletion"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/absences/periods": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the ranges of days on which students will be absent
         * @description Permission: ABSENCE_REPORT.
         */
        get: {
            parameters: {
                query?: {
                    studentId?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["AbsencePeriod"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Report an absence for a range of days
         * @description Permission: ABSENCE_REPORT.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        studentId: string;
                        reasonId: string;
                        note?: string | null;
                        /** Format: date */
                        from: string;
                        /** Format: date */
                        until: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["AbsencePeriod"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/absences/periods/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Withdraw an absence for a range of days
         * @description Permission: ABSENCE_REPORT.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Deletion"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/academics/subjects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List subjects
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: {
                    ids?: string;
                    search?: string;
                    archived?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Subject"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        /**
         * Change a subject
         * @description Permission: SUBJECTS_EDIT.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        name?: string | null;
                        level?: string | null;
                        archived?: boolean | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Subject"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete a subject
         * @description Permission: SUBJECTS_EDIT.
         */
        delete: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Deletion"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/academics/subjects/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a subject
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Subject"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/academics/subjects/chapters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List subjects with their chapters
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: {
                    ids?: string;
                    search?: string;
                    archived?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            name: string;
                            level: string | null;
                            archived: boolean;
                            chapters: components["schemas"]["Chapter"][];
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Add a subject
         * @description Permission: SUBJECTS_EDIT.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        level?: string | null;
                        chapters?: {
                            title: string;
                            plannedMinutes?: number | null;
                        }[] | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            name: string;
                            level: string | null;
                            archived: boolean;
                            chapters: components["schemas"]["Chapter"][];
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/academics/chapters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List subjects' chapters
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query: {
                    subjectIds: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Chapter"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        /**
         * Change a chapter
         * @description Permission: SUBJECTS_EDIT.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        title?: string | null;
                        plannedMinutes?: number | null;
                        archived?: boolean | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Chapter"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        /**
         * Add chapters
         * @description Permission: SUBJECTS_EDIT.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        subjectId: string;
                        chapters: {
                            title: string;
                            plannedMinutes?: number | null;
                        }[];
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            name: string;
                            level: string | null;
                            archived: boolean;
                            chapters: components["schemas"]["Chapter"][];
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        /**
         * Delete a chapter
         * @description Permission: SUBJECTS_EDIT.
         */
        delete: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Deletion"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/academics/chapters/order": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Reorder chapters
         * @description Permission: SUBJECTS_EDIT.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        subjectId: string;
                        chapterIds: string[];
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            name: string;
                            level: string | null;
                            archived: boolean;
                            chapters: components["schemas"]["Chapter"][];
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/academics/subjects/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import subjects with their chapters
         * @description Permission: SUBJECTS_EDIT.
         */
        post: {
            parameters: {
                query?: {
                    /** @description Reports the outcomes, and stores nothing. */
                    dryRun?: "true" | "false";
                    /** @description A person is there to answer. A dry run then reports a missing column as `obstacle`, and is not refused. */
                    guided?: "true" | "false";
                    /** @description The name of the sheet to read, in a workbook. */
                    sheet?: string;
                    /** @description The line that holds the headings, or 0 where there is none. */
                    headerLine?: string;
                    /** @description Corrects how columns are read, counting from 1, as in `2:email,5:none`. */
                    columns?: string;
                    /** @description Answers the report's questions by id, as in `dateOrder:dmy`. */
                    answers?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/octet-stream": string;
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            rows: {
                                line: number;
                                /** @enum {string} */
                                outcome: "created" | "updated" | "unchanged" | "refused";
                                name: string;
                                message: string;
                                warning: boolean;
                                level: string | null;
                            }[];
                            notes: string[];
                            reading: components["schemas"]["ImportReading"] | null;
                            obstacle: string | null;
                            questions: components["schemas"]["ImportQuestion"][];
                            refusedFile: {
                                /** @enum {string} */
                                extension: "csv" | "ics";
                                text: string;
                            } | null;
                            subjectsAdded: number;
                            chaptersAdded: number;
                            chaptersUpdated: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/registration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Register
         * @description Permission: public.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        email: string;
                        password: string;
                        timeZone?: string | null;
                        language?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CurrentUser"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/accept-invitation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept an invitation
         * @description Permission: public.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        token: string;
                        password: string;
                        code?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CurrentUser"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/password-recovery": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for a password reset link
         * @description Permission: public.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        email: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            message: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/reset-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reset a password
         * @description Permission: public.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        token: string;
                        password: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            message: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/confirm-email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Confirm an email address
         * @description Permission: public.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        token: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            message: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/change-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change one's password
         * @description Permission: signedIn.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        currentPassword: string;
                        newPassword: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            message: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/change-email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask to change or confirm one's email address
         * @description Permission: signedIn.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        currentPassword: string;
                        email: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            message: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attention": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what needs a coordinator or an admin
         * @description Permission: TIMETABLE_MANAGE.
         */
        get: {
            parameters: {
                query?: {
                    kind?: "COVER" | "ABSENCE" | "MAKE_UP" | "OVERDUE_SUMMARY" | "ABSENT_TWICE" | "TRIAL_HELD" | "CLASS_ENDING";
                    studentId?: string;
                    perKind?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["AttentionGroup"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the audit log
         * @description Permission: SCHOOL_ADMINISTER.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    personId?: string;
                    search?: string;
                    refused?: "true" | "false";
                    from?: string;
                    to?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["AuditEntry"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set up the school
         * @description Permission: public.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        token: string;
                        name: string;
                        email: string;
                        password: string;
                        schoolName: string;
                        timeZone: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CurrentUser"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in
         * @description Permission: public.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        email: string;
                        password: string;
                        code?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CurrentUser"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/refresh-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Renew the access cookie
         * @description Permission: public.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CurrentUser"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Sign out
         * @description Permission: public.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            message: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/current-user": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read who is signed in
         * @description Permission: signedIn.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CurrentUser"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/has-cookies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read whether the browser holds login cookies, and the state of their login
         * @description Permission: public.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            hasCookies: boolean;
                            /** @enum {string} */
                            login: "active" | "renewable" | "revoked" | "none";
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/access": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read which login or token is in use, and when it ends
         * @description Permission: signedIn.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Access"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{id}/sign-in-methods": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read how a person signs in
         * @description Permission: signedIn.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SignInMethods"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/second-step/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start to set up one's second step
         * @description Permission: signedIn.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        currentPassword?: string | null;
                        code?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SecondStepSetup"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/second-step/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Turn on one's second step
         * @description Permission: signedIn.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        code: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            recoveryCodes: string[];
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/second-step/recovery-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace one's recovery codes
         * @description Permission: signedIn.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        currentPassword?: string | null;
                        code?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            recoveryCodes: string[];
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/second-step/turn-off": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Turn off one's second step
         * @description Permission: signedIn.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        currentPassword?: string | null;
                        code?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            message: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{id}/second-step": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a person's second step
         * @description Permission: SCHOOL_ADMINISTER.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            message: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/sign-on/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start to sign in with the provider
         * @description Permission: public.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            url: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/sign-on/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in with the provider
         * @description Permission: public.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        answer: string;
                        code?: string | null;
                        timeZone?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CurrentUser"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/sign-on/link/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start to link one's account at the provider
         * @description Permission: signedIn.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        currentPassword?: string | null;
                        code?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            url: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/authentication/sign-on/link/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Link one's account at the provider
         * @description Permission: signedIn.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        answer: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            message: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{id}/sign-on": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Unlink a person's account at the provider
         * @description Permission: signedIn.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            message: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/availability/hours": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List teachers' stated hours between two times
         * @description Permission: AVAILABILITY_SEE.
         */
        get: {
            parameters: {
                query: {
                    from: string;
                    to: string;
                    teacherIds?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["StatedHours"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/availability/teachers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a teacher's weekly hours and subjects
         * @description Permission: AVAILABILITY_SEE.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Availability"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/availability/teachers/{id}/hours": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set a teacher's weekly hours
         * @description Permission: AVAILABILITY_MANAGE.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        slots: {
                            /** @enum {string} */
                            weekday: "MONDAY" | "TUESDAY" | "WEDNESDAY" | "THURSDAY" | "FRIDAY" | "SATURDAY" | "SUNDAY";
                            /** Format: time */
                            time: string;
                            minutes: number;
                        }[];
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Availability"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/availability/teachers/{id}/subjects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set the subjects that a teacher teaches
         * @description Permission: AVAILABILITY_MANAGE.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        subjectIds: string[];
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Availability"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leaves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List teachers' leave
         * @description Permission: AVAILABILITY_SEE.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    teacherId?: string;
                    status?: "REQUESTED" | "APPROVED" | "DECLINED" | "WITHDRAWN";
                    from?: string;
                    to?: string;
                    latestFirst?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Leave"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Ask for leave, or enter it for a teacher
         * @description Permission: AVAILABILITY_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        teacherId: string;
                        /** Format: date-time */
                        start: string;
                        /** Format: date-time */
                        end: string;
                        reasonId: string;
                        note?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Leave"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leaves/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a leave
         * @description Permission: AVAILABILITY_SEE.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Leave"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leaves/{id}/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve leave
         * @description Permission: LEAVE_DECIDE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Leave"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leaves/{id}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline leave
         * @description Permission: LEAVE_DECIDE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        note?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Leave"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leaves/{id}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw leave
         * @description Permission: AVAILABILITY_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Leave"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/holidays": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List holidays
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query?: {
                    from?: string;
                    until?: string;
                    batchId?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Holiday"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Add a holiday, and cancel its meetings
         * @description Permission: TIMETABLE_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        /** Format: date */
                        from: string;
                        /** Format: date */
                        until: string;
                        batchIds?: string[] | null;
                        startedMeetingIds?: string[] | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Holiday"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/backup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a backup of the whole school
         * @description Permission: BACKUP_DOWNLOAD.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/backup/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the state of the nightly backups and the disks
         * @description Permission: SCHOOL_ADMINISTER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["BackupStatus"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List batches
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    search?: string;
                    archived?: "true" | "false";
                    category?: "ONE_TO_ONE" | "GROUP" | "TRIAL";
                    studentId?: string;
                    managed?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Batch"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches/get": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a batch
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Batch"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches/enrolments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the enrolments of batches
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query: {
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Enrolment"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a batch
         * @description Permission: TIMETABLE_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        /** @enum {string|null} */
                        category?: "ONE_TO_ONE" | "GROUP" | "TRIAL" | null;
                        coordinatorIds: string[];
                        studentIds: string[];
                        timeZone: string;
                        /** Format: date */
                        startDate: string;
                        /** Format: date */
                        endDate?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Batch"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches/update": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change a batch
         * @description Permission: TIMETABLE_MANAGE.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        name?: string | null;
                        /** @enum {string|null} */
                        category?: "ONE_TO_ONE" | "GROUP" | "TRIAL" | null;
                        coordinatorIds?: string[] | null;
                        timeZone?: string | null;
                        /** Format: date */
                        startDate?: string | null;
                        /** Format: date */
                        endDate?: string | null;
                        archived?: boolean | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Batch"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a batch
         * @description Permission: TIMETABLE_MANAGE.
         */
        delete: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Deletion"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches/{id}/enrolments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Enrol students in a batch
         * @description Permission: TIMETABLE_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        studentIds: string[];
                        /** Format: date */
                        from?: string | null;
                        /** Format: date */
                        until?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Batch"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/enrolments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change an enrolment's dates
         * @description Permission: TIMETABLE_MANAGE.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: date */
                        from?: string | null;
                        /** Format: date */
                        until?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Enrolment"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete an enrolment
         * @description Permission: TIMETABLE_MANAGE.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Batch"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/brand": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the school's accent colour, and whether it has a logo
         * @description Permission: signedIn.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Brand"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        /**
         * Change the school's accent colour
         * @description Permission: SCHOOL_ADMINISTER.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        accent?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Brand"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/brand/logo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set the school's logo
         * @description Permission: SCHOOL_ADMINISTER.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/octet-stream": string;
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Brand"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Remove the school's logo
         * @description Permission: SCHOOL_ADMINISTER.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Brand"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/brand/pictures/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the school's logo or one of its icons, or be redirected to Classwire's
         * @description Permission: public.
         */
        get: {
            parameters: {
                query?: {
                    version?: string;
                };
                header?: never;
                path: {
                    name: "logo.png" | "icon-192.png" | "icon-512.png" | "maskable-512.png" | "apple-touch-180.png";
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/brand/theme.css": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the style sheet with the school's colours and logo
         * @description Permission: public.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/brand/manifest.webmanifest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the manifest of the installed app
         * @description Permission: public.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the people whom you may message
         * @description Permission: CHAT.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    search?: string;
                    forGroup?: "true" | "false";
                    staff?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            content: {
                                id: string;
                                name: string;
                                avatar: string | null;
                                lastActivity: string | null;
                                roles: {
                                    text: string;
                                    value: string;
                                }[];
                                role: string;
                            }[];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your threads with their participants and latest messages
         * @description Permission: CHAT.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    search?: string;
                    participantIds?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            chats: {
                                _id: string;
                                id: string;
                                name: string | null;
                                counterpart: components["schemas"]["Person"] | null;
                                followsBatch: boolean;
                                participantCount: number;
                                activeAt: string;
                                lastSeq: number;
                                lastMessage: components["schemas"]["Message"] | null;
                                seenSeq: number;
                                unreadCount: number;
                                muted: boolean;
                                reviewable: boolean;
                                closedReason: string | null;
                                canManage: boolean;
                                canLeave: boolean;
                                participantIds: string[];
                                participants: components["schemas"]["Person"][];
                                messages: components["schemas"]["Message"][];
                            }[];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Open a direct thread
         * @description Permission: CHAT.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        participantIds: string[];
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            _id: string;
                            id: string;
                            name: string | null;
                            counterpart: components["schemas"]["Person"] | null;
                            followsBatch: boolean;
                            participantCount: number;
                            activeAt: string;
                            lastSeq: number;
                            lastMessage: components["schemas"]["Message"] | null;
                            seenSeq: number;
                            unreadCount: number;
                            muted: boolean;
                            reviewable: boolean;
                            closedReason: string | null;
                            canManage: boolean;
                            canLeave: boolean;
                            participantIds: string[];
                            participants: components["schemas"]["Person"][];
                            messages: components["schemas"]["Message"][];
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/thread": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a thread by its id, or a direct thread by the other person's
         * @description Permission: CHAT.
         */
        get: {
            parameters: {
                query: {
                    threadKey: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            _id: string;
                            id: string;
                            name: string | null;
                            counterpart: components["schemas"]["Person"] | null;
                            followsBatch: boolean;
                            participantCount: number;
                            activeAt: string;
                            lastSeq: number;
                            lastMessage: components["schemas"]["Message"] | null;
                            seenSeq: number;
                            unreadCount: number;
                            muted: boolean;
                            reviewable: boolean;
                            closedReason: string | null;
                            canManage: boolean;
                            canLeave: boolean;
                            participantIds: string[];
                            participants: components["schemas"]["Person"][];
                            messages: components["schemas"]["Message"][];
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/group/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create a group
         * @description Permission: GROUPS_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        memberIds: string[];
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            _id: string;
                            id: string;
                            name: string | null;
                            counterpart: components["schemas"]["Person"] | null;
                            followsBatch: boolean;
                            participantCount: number;
                            activeAt: string;
                            lastSeq: number;
                            lastMessage: components["schemas"]["Message"] | null;
                            seenSeq: number;
                            unreadCount: number;
                            muted: boolean;
                            reviewable: boolean;
                            closedReason: string | null;
                            canManage: boolean;
                            canLeave: boolean;
                            participantIds: string[];
                            participants: components["schemas"]["Person"][];
                            messages: components["schemas"]["Message"][];
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/threads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your threads, latest activity first
         * @description Permission: CHAT.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    search?: string;
                    unread?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Thread"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/threads/by-ids": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read some of your threads
         * @description Permission: CHAT.
         */
        get: {
            parameters: {
                query: {
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Thread"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/threads/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the members of some of your threads
         * @description Permission: CHAT.
         */
        get: {
            parameters: {
                query: {
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            members: components["schemas"]["ThreadMember"][];
                            viewerIsLastAdult: boolean;
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/seen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark a thread as seen
         * @description Permission: CHAT.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        threadId: string;
                        seq?: number | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Thread"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/mute": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mute or unmute a thread
         * @description Permission: CHAT.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        threadId: string;
                        muted: boolean;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Thread"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/typing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Tell a thread that you are typing
         * @description Permission: CHAT.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        threadId: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** Format: uuid */
                            id: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/presence": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report that you are using the app
         * @description Permission: CHAT.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            now: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/group/for-batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Open a batch's group
         * @description Permission: GROUPS_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        batchId: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Thread"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/group/rename": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rename a group
         * @description Permission: GROUPS_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        threadId: string;
                        name: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Thread"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/group/add-members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add people to a group
         * @description Permission: GROUPS_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        threadId: string;
                        memberIds: string[];
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Thread"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/group/remove-member": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Remove someone from a group
         * @description Permission: CHAT.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        threadId: string;
                        /** Format: uuid */
                        personId: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Thread"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/group/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave a group
         * @description Permission: CHAT.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        threadId: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** Format: uuid */
                            id: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/message": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a thread's messages, oldest first
         * @description Permission: CHAT.
         */
        get: {
            parameters: {
                query: {
                    last?: number;
                    beforeSeq?: number | null;
                    threadId: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            messages: components["schemas"]["Message"][];
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Send a message
         * @description Permission: CHAT.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id?: string | null;
                        threadId: string;
                        text?: string | null;
                        /** Format: uuid */
                        replyToId?: string | null;
                        /** Format: uuid */
                        attachmentId?: string | null;
                        attachmentIds?: string[] | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Message"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/group/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a thread's messages, oldest first
         * @description Permission: CHAT.
         */
        get: {
            parameters: {
                query: {
                    last?: number;
                    beforeSeq?: number | null;
                    threadId: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            messages: components["schemas"]["Message"][];
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/group/send-message": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a message
         * @description Permission: CHAT.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id?: string | null;
                        threadId: string;
                        text?: string | null;
                        /** Format: uuid */
                        replyToId?: string | null;
                        /** Format: uuid */
                        attachmentId?: string | null;
                        attachmentIds?: string[] | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Message"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/threads/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the messages of some of your threads
         * @description Permission: CHAT.
         */
        get: {
            parameters: {
                query: {
                    last?: number;
                    beforeSeq?: number | null;
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            messages: components["schemas"]["Message"][];
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search the messages of your threads, newest first
         * @description Permission: CHAT.
         */
        get: {
            parameters: {
                query: {
                    first?: number;
                    after?: string;
                    search: string;
                    threadId?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Message"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/message/{id}/readers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List who has seen a message
         * @description Permission: CHAT.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Person"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/message/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Edit your message
         * @description Permission: CHAT.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        text?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Message"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete your message
         * @description Permission: CHAT.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Message"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/attachments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a file to attach to a message
         * @description Permission: CHAT.
         */
        post: {
            parameters: {
                query: {
                    threadId: string;
                    name: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/octet-stream": string;
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Attachment"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/attachments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download an attachment
         * @description Permission: CHAT.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/message/{id}/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report a message
         * @description Permission: CHAT.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** Format: uuid */
                            id: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/review/open-reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count the reports that await review
         * @description Permission: CHAT_REVIEW.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            count: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/review/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read reported messages
         * @description Permission: CHAT_REVIEW.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    settled?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["MessageReport"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/review/reports/{id}/dismiss": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Dismiss a report
         * @description Permission: CHAT_REVIEW.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["MessageReport"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/review/reports/{id}/uphold": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Uphold a report, and hide its message
         * @description Permission: CHAT_REVIEW.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["MessageReport"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/review/paused-groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count the groups that need an adult
         * @description Permission: CHAT_REVIEW.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            count: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/review/threads/{id}/add-adult": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add an adult to a paused group
         * @description Permission: CHAT_REVIEW.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        personId: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ReviewedThread"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/review/threads/{id}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Close a group
         * @description Permission: CHAT_REVIEW.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ReviewedThread"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/review/threads/{id}/reopen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reopen a closed group
         * @description Permission: CHAT_REVIEW.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ReviewedThread"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/review/threads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the threads that are open to review
         * @description Permission: CHAT_REVIEW.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    search?: string;
                    paused?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["ReviewedThread"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/review/threads/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a thread for review
         * @description Permission: CHAT_REVIEW.
         */
        get: {
            parameters: {
                query?: {
                    last?: number;
                    beforeSeq?: number | null;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            thread: components["schemas"]["ReviewedThread"];
                            messages: components["schemas"]["ReviewedMessage"][];
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/review/messages/{id}/hide": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hide a message
         * @description Permission: CHAT_REVIEW.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ReviewedMessage"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/chat/review/attachments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download an attachment for review
         * @description Permission: CHAT_REVIEW.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/head": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the newest cursor of the event log
         * @description Permission: signedIn.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            cursor: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/families/guardians": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the guardians of students
         * @description Permission: signedIn.
         */
        get: {
            parameters: {
                query: {
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Guardianship"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/families/wards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the wards of guardians
         * @description Permission: signedIn.
         */
        get: {
            parameters: {
                query: {
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            wards: components["schemas"]["Person"][];
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/families/mail-contacts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the guardians' addresses that are not linked to an account
         * @description Permission: SCHOOL_ADMINISTER.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["MailContact"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{id}/guardians": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Link a guardian to a student
         * @description Permission: USERS_MANAGE.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        guardianId: string;
                        pays?: boolean | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Guardianship"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        /**
         * Add a guardian to a student
         * @description Permission: USERS_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        email: string;
                        phone?: string | null;
                        timeZone?: string | null;
                        pays?: boolean | null;
                        invite?: boolean | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Guardianship"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/families/guardians/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Unlink a guardian from a student
         * @description Permission: USERS_MANAGE.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Deletion"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/feeds/own": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read whether one has a calendar feed
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            createdAt: string | null;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Make a calendar feed address
         * @description Permission: TIMETABLE_SEE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            url: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        /**
         * Revoke a calendar feed address
         * @description Permission: TIMETABLE_SEE.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            createdAt: string | null;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/feeds/{secret}/calendar.ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a calendar feed
         * @description Permission: public.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    secret: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/homework": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List homework, with one item for each student and summary
         * @description Permission: SUMMARY_READ.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    scope?: "FAMILY" | "TAUGHT";
                    studentId?: string;
                    summaryIds?: string;
                    meetingId?: string;
                    batchId?: string;
                    states?: string;
                    late?: "true" | "false";
                    current?: "true" | "false";
                    order?: "DUE_FIRST" | "NEWEST_FIRST";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["HomeworkItem"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/homework/hand-ins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read some summaries' hand-ins
         * @description Permission: SUMMARY_READ.
         */
        get: {
            parameters: {
                query: {
                    summaryIds: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["HandIn"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        /**
         * Hand in homework
         * @description Permission: HOMEWORK_HAND_IN.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        summaryId: string;
                        /** Format: uuid */
                        studentId: string;
                        text?: string | null;
                        fileIds?: string[] | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["HandIn"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/homework/hand-ins/{id}/return": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Return homework with feedback
         * @description Permission: SUMMARY_WRITE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        feedback: string;
                        mark?: string | null;
                        version?: number | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["HandIn"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/homework/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a file to hand in
         * @description Permission: HOMEWORK_HAND_IN.
         */
        post: {
            parameters: {
                query: {
                    summaryId: string;
                    studentId: string;
                    name: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/octet-stream": string;
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["AttachedFile"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/homework/files/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a file that was handed in
         * @description Permission: SUMMARY_READ.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/free-times": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find the weekly times that are free for a new class
         * @description Permission: TIMETABLE_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: date */
                        from: string;
                        /** Format: date */
                        until: string;
                        minutes: number;
                        timeZone: string;
                        teacherIds?: string[] | null;
                        /** Format: uuid */
                        subjectId?: string | null;
                        /** Format: uuid */
                        batchId?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["FreeTimes"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/data/meeting-status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List meeting statuses
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            text: string;
                            value: string;
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/data/category": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List batch categories
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            text: string;
                            value: string;
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/data/student-reason": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List students' reasons
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Reason"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/data/teacher-reason": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List teachers' reasons
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Reason"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/data/bustan-reason": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the school's reasons
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Reason"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/data/all-reason": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List all reasons
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Reason"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/data/teacher-Class-summary-status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List summary statuses as a teacher sees them
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            text: string;
                            value: string;
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/data/coordinator-Class-summary-status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List summary statuses as a coordinator sees them
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            text: string;
                            value: string;
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/data/student-status-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List student statuses
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            text: string;
                            value: string;
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/data/roles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List roles
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            text: string;
                            value: string;
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/data/countries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List countries
         * @description Permission: signedIn.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            text: string;
                            value: string;
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/data/get-all-subjects-data-lookup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the subjects in use
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            text: string;
                            value: string;
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the settings for money
         * @description Permission: MONEY_MANAGE.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["MoneySettings"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        /**
         * Change the settings for money
         * @description Permission: MONEY_MANAGE.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: date */
                        billFrom?: string | null;
                        chargeLateCancellations?: boolean | null;
                        payLateCancellations?: boolean | null;
                        paymentDays?: number | null;
                        taxPercent?: string | null;
                        address?: string | null;
                        taxNumber?: string | null;
                        howToPay?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["MoneySettings"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/choices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the names to choose from for a rate, a line or a payment
         * @description Permission: MONEY_MANAGE.
         */
        get: {
            parameters: {
                query: {
                    kind: "STUDENT" | "TEACHER" | "BATCH" | "PAYER";
                    search?: string;
                    id?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["MoneyChoice"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/rates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List rates
         * @description Permission: MONEY_MANAGE.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    kind?: "FEE" | "PAY";
                    personId?: string;
                    batchId?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Rate"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        /**
         * Set a rate
         * @description Permission: MONEY_MANAGE.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        kind: "FEE" | "PAY";
                        /** Format: uuid */
                        personId?: string | null;
                        /** Format: uuid */
                        batchId?: string | null;
                        /** @enum {string} */
                        basis: "PER_HOUR" | "PER_MEETING" | "PER_MONTH";
                        amount: string;
                        currency: string;
                        /** Format: date */
                        from: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Rate"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/rates/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a rate
         * @description Permission: MONEY_MANAGE.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Deletion"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/rates/missing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List who has meetings that no rate covers
         * @description Permission: MONEY_MANAGE.
         */
        get: {
            parameters: {
                query: {
                    through: string;
                    kind: "FEE" | "PAY";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["MissingRates"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/manual-lines": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List manual lines
         * @description Permission: MONEY_MANAGE.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    kind?: "FEE" | "PAY";
                    personId?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["ManualLine"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Add a manual line
         * @description Permission: MONEY_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        kind: "FEE" | "PAY";
                        /** Format: uuid */
                        personId: string;
                        amount: string;
                        currency: string;
                        reason: string;
                        /** Format: date */
                        day?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ManualLine"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/manual-lines/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a manual line
         * @description Permission: MONEY_MANAGE.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Deletion"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/rates/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import rates
         * @description Permission: MONEY_MANAGE.
         */
        post: {
            parameters: {
                query?: {
                    /** @description Reports the outcomes, and stores nothing. */
                    dryRun?: "true" | "false";
                    /** @description A person is there to answer. A dry run then reports a missing column as `obstacle`, and is not refused. */
                    guided?: "true" | "false";
                    /** @description The name of the sheet to read, in a workbook. */
                    sheet?: string;
                    /** @description The line that holds the headings, or 0 where there is none. */
                    headerLine?: string;
                    /** @description Corrects how columns are read, counting from 1, as in `2:email,5:none`. */
                    columns?: string;
                    /** @description Answers the report's questions by id, as in `dateOrder:dmy`. */
                    answers?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/octet-stream": string;
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            rows: {
                                line: number;
                                /** @enum {string} */
                                outcome: "created" | "updated" | "unchanged" | "refused";
                                name: string;
                                message: string;
                                warning: boolean;
                                batch: string | null;
                            }[];
                            notes: string[];
                            reading: components["schemas"]["ImportReading"] | null;
                            obstacle: string | null;
                            questions: components["schemas"]["ImportQuestion"][];
                            refusedFile: {
                                /** @enum {string} */
                                extension: "csv" | "ics";
                                text: string;
                            } | null;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/invoices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List invoices
         * @description Permission: INVOICES_READ.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    payerId?: string;
                    studentId?: string;
                    status?: "DRAFT" | "ISSUED" | "PAID" | "VOID";
                    overdue?: "true" | "false";
                    search?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Invoice"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/invoices/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read an invoice
         * @description Permission: INVOICES_READ.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Invoice"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/invoices/lines": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the lines of invoices
         * @description Permission: INVOICES_READ.
         */
        get: {
            parameters: {
                query: {
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            lines: components["schemas"]["MoneyLine"][];
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/draft-totals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Add up the draft invoices
         * @description Permission: MONEY_MANAGE.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Money"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/invoices/draft": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Draft invoices
         * @description Permission: MONEY_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: date */
                        through: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Invoice"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/invoices/{id}/issue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Issue an invoice
         * @description Permission: MONEY_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Invoice"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/invoices/issue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Issue several invoices
         * @description Permission: MONEY_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        ids: string[];
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["InvoiceIssueOutcome"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/invoices/{id}/void": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Void an invoice
         * @description Permission: MONEY_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Invoice"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/balance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a payer's balance
         * @description Permission: INVOICES_READ.
         */
        get: {
            parameters: {
                query: {
                    payerId: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Money"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/payments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List payments and refunds
         * @description Permission: INVOICES_READ.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    payerId?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Payment"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Record a payment
         * @description Permission: MONEY_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        /** Format: uuid */
                        payerId: string;
                        amount: string;
                        currency: string;
                        /** Format: date */
                        paidOn: string;
                        note?: string | null;
                        /** Format: uuid */
                        invoiceId?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Payment"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/refunds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Record a refund
         * @description Permission: MONEY_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        /** Format: uuid */
                        payerId: string;
                        amount: string;
                        currency: string;
                        /** Format: date */
                        paidOn: string;
                        note?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Payment"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/payments/{id}/reverse": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reverse a payment
         * @description Permission: MONEY_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Payment"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/pay-run": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Preview a pay run
         * @description Permission: PAY_READ.
         */
        get: {
            parameters: {
                query: {
                    through: string;
                    teacherId?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["OpenPay"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Close a pay run
         * @description Permission: MONEY_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: date */
                        through: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PayStatement"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/statements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List pay statements
         * @description Permission: PAY_READ.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    teacherId?: string;
                    paid?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["PayStatement"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/statements/by-ids": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read pay statements by their ids
         * @description Permission: PAY_READ.
         */
        get: {
            parameters: {
                query: {
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PayStatement"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/statements/lines": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the lines of pay statements
         * @description Permission: PAY_READ.
         */
        get: {
            parameters: {
                query: {
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            lines: components["schemas"]["MoneyLine"][];
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/statements/paid": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark pay statements as paid
         * @description Permission: MONEY_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        ids: string[];
                        /** Format: date */
                        paidOn: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PayStatement"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/invoices/{id}/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download an invoice
         * @description Permission: INVOICES_READ.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/invoices/{id}/credit-note": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the credit note of a void invoice
         * @description Permission: INVOICES_READ.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/logo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the logo for invoices
         * @description Permission: MONEY_MANAGE.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        /**
         * Set the logo for invoices
         * @description Permission: MONEY_MANAGE.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/octet-stream": string;
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            logoId: string | null;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Remove the logo for invoices
         * @description Permission: MONEY_MANAGE.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            logoId: string | null;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the entries of a payer's account
         * @description Permission: INVOICES_READ.
         */
        get: {
            parameters: {
                query: {
                    first?: number;
                    after?: string;
                    payerId: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["AccountEntry"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/aged-debts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List debts by age
         * @description Permission: MONEY_MANAGE.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["AgedDebt"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/aged-debts/totals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Add up debts by age
         * @description Permission: MONEY_MANAGE.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["AgedDebtTotals"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/income": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read income against pay
         * @description Permission: MONEY_MANAGE.
         */
        get: {
            parameters: {
                query: {
                    from: string;
                    until: string;
                    by: "MONTH" | "BATCH" | "TEACHER";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["IncomeRow"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a table of money
         * @description Permission: MONEY_MANAGE.
         */
        get: {
            parameters: {
                query: {
                    table: "invoices" | "invoice-lines" | "payments" | "account" | "aged-debts" | "pay-statements" | "pay-lines" | "income";
                    format?: "csv" | "xlsx";
                    /** @description Narrows invoices and payments. An account needs it. */
                    payerId?: string;
                    status?: "DRAFT" | "ISSUED" | "PAID" | "VOID";
                    overdue?: "true" | "false";
                    search?: string;
                    teacherId?: string;
                    paid?: "true" | "false";
                    /** @description For lines and income, by the day that they count on. */
                    from?: string;
                    until?: string;
                    /** @description For income. */
                    by?: "MONTH" | "BATCH" | "TEACHER";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/push/subscription": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read this login's push subscription
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PushState"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        /**
         * Turn on push notifications in a browser
         * @description Permission: SCHOOL_MEMBER.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        endpoint: string;
                        p256dh: string;
                        auth: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PushState"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Turn off push notifications in a browser
         * @description Permission: SCHOOL_MEMBER.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PushState"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/families/overviews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read how things stand for each of one's wards
         * @description Permission: signedIn.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["WardOverview"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notifications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List one's notifications, newest first
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    unread?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Notification"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notifications/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark notifications as read
         * @description Permission: SCHOOL_MEMBER.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        ids?: string[] | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            unread: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notifications/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read one's notification settings
         * @description Permission: SCHOOL_MEMBER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["NotificationSettings"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        /**
         * Change one's notification settings
         * @description Permission: SCHOOL_MEMBER.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reminderMinutes?: number | null;
                        quietHours?: {
                            /** Format: time */
                            from: string;
                            /** Format: time */
                            until: string;
                        } | null;
                        choices?: {
                            kind: string;
                            push?: boolean | null;
                            mail?: boolean | null;
                        }[] | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["NotificationSettings"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notifications/attention": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say whether one is using the app
         * @description Permission: SCHOOL_MEMBER.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        active: boolean;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            active: boolean;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notifications/unsubscribe/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Go to the page that asks before unsubscribing
         * @description Permission: public.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    token: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Unsubscribe from a kind of mail
         * @description Permission: public.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    token: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            label: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the class log
         * @description Permission: REPORT_CLASSES.
         */
        get: {
            parameters: {
                query?: {
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    figure?: "APPROVED" | "UNAPPROVED" | "STUDENT_NO_SHOW" | "TEACHER_NO_SHOW" | "CANCELLED" | "LATE_CANCELLATION" | "LATE_STUDENT_CANCELLATION";
                    party?: "STUDENT" | "TEACHER" | "SCHOOL";
                    reasonId?: string;
                    chapterId?: string;
                    first?: number;
                    after?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["LoggedMeeting"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/report/summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the class log's totals
         * @description Permission: REPORT_CLASSES.
         */
        get: {
            parameters: {
                query?: {
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ClassTotals"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/report/hours": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read teachers' hours
         * @description Permission: REPORT_HOURS.
         */
        get: {
            parameters: {
                query?: {
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["TeacherHours"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/report/hours/meetings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the meetings behind teachers' hours
         * @description Permission: REPORT_HOURS.
         */
        get: {
            parameters: {
                query?: {
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    figure?: "APPROVED" | "UNAPPROVED" | "STUDENT_NO_SHOW" | "TEACHER_NO_SHOW" | "CANCELLED" | "LATE_CANCELLATION" | "LATE_STUDENT_CANCELLATION";
                    party?: "STUDENT" | "TEACHER" | "SCHOOL";
                    reasonId?: string;
                    first?: number;
                    after?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["LoggedMeeting"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/report/attendance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read attendance by student
         * @description Permission: REPORT_ATTENDANCE.
         */
        get: {
            parameters: {
                query?: {
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    flaggedOnly?: "true" | "false";
                    first?: number;
                    after?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["StudentAttendance"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/report/attendance/batches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read attendance by batch
         * @description Permission: REPORT_ATTENDANCE.
         */
        get: {
            parameters: {
                query?: {
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    first?: number;
                    after?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["BatchAttendance"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/report/attendance/marks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the marks behind attendance
         * @description Permission: REPORT_ATTENDANCE.
         */
        get: {
            parameters: {
                query?: {
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    presence?: "PRESENT" | "LATE" | "ABSENT" | "EXCUSED";
                    first?: number;
                    after?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["AttendanceMark"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/report/coverage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read chapter coverage by batch
         * @description Permission: REPORT_CLASSES.
         */
        get: {
            parameters: {
                query?: {
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    first?: number;
                    after?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Coverage"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/report/cancellations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read cancellations by party and reason
         * @description Permission: REPORT_CLASSES.
         */
        get: {
            parameters: {
                query?: {
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Cancellations"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/report/booked-share": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read how much of each teacher's hours is booked
         * @description Permission: AVAILABILITY_SEE.
         */
        get: {
            parameters: {
                query?: {
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                    teacherId?: string;
                    subjectId?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["BookedShare"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/report/choices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List up to 50 names by which to filter a report
         * @description Permission: REPORT_CLASSES or REPORT_HOURS or REPORT_ATTENDANCE.
         */
        get: {
            parameters: {
                query: {
                    report: "class-log" | "teacher-hours" | "attendance" | "coverage" | "cancellations" | "booked-share";
                    kind: "BATCH" | "TEACHER" | "SUBJECT" | "STUDENT";
                    search?: string;
                    id?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Named"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/report/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a report
         * @description Permission: REPORT_CLASSES or REPORT_HOURS or REPORT_ATTENDANCE.
         */
        get: {
            parameters: {
                query: {
                    table: "class-log" | "teacher-hours" | "teacher-meetings" | "attendance" | "batch-attendance" | "attendance-marks" | "coverage" | "cancellations" | "booked-share";
                    format?: "csv" | "xlsx";
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    figure?: "APPROVED" | "UNAPPROVED" | "STUDENT_NO_SHOW" | "TEACHER_NO_SHOW" | "CANCELLED" | "LATE_CANCELLATION" | "LATE_STUDENT_CANCELLATION";
                    party?: "STUDENT" | "TEACHER" | "SCHOOL";
                    reasonId?: string;
                    chapterId?: string;
                    presence?: "PRESENT" | "LATE" | "ABSENT" | "EXCUSED";
                    flaggedOnly?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/report/lock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what locking a period would leave unapproved
         * @description Permission: PERIOD_LOCK.
         */
        get: {
            parameters: {
                query: {
                    through: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PeriodLockPreview"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Lock a period
         * @description Permission: PERIOD_LOCK.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: date */
                        through: string;
                        unapprovedCount?: number | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["School"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import a roster
         * @description Permission: USERS_MANAGE.
         */
        post: {
            parameters: {
                query?: {
                    /** @description Reports the outcomes, and stores nothing. */
                    dryRun?: "true" | "false";
                    /** @description A person is there to answer. A dry run then reports a missing column as `obstacle`, and is not refused. */
                    guided?: "true" | "false";
                    /** @description The name of the sheet to read, in a workbook. */
                    sheet?: string;
                    /** @description The line that holds the headings, or 0 where there is none. */
                    headerLine?: string;
                    /** @description Corrects how columns are read, counting from 1, as in `2:email,5:none`. */
                    columns?: string;
                    /** @description Answers the report's questions by id, as in `dateOrder:dmy`. */
                    answers?: string;
                    /** @description For the lines that name no role. Without it, new people become students. */
                    role?: string;
                    /** @description Mails an invitation to everyone in the file who has no password, and no invitation that still works. */
                    invite?: "true" | "false";
                    /** @description Does the same for the guardians, whom `invite` leaves out. */
                    inviteGuardians?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/octet-stream": string;
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            rows: {
                                line: number;
                                /** @enum {string} */
                                outcome: "created" | "updated" | "unchanged" | "refused";
                                name: string;
                                message: string;
                                warning: boolean;
                                email: string | null;
                                sameAsLine?: number;
                                isGuardian?: boolean;
                            }[];
                            notes: string[];
                            reading: components["schemas"]["ImportReading"] | null;
                            obstacle: string | null;
                            questions: components["schemas"]["ImportQuestion"][];
                            refusedFile: {
                                /** @enum {string} */
                                extension: "csv" | "ics";
                                text: string;
                            } | null;
                            invited: number;
                            guardians: {
                                added: number;
                                updated: number;
                                linked: number;
                                invited: number;
                            };
                            newBatches: string[];
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/import/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read how far your import of a roster has come
         * @description Permission: USERS_MANAGE.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            done: number;
                            total: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/school": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the school's settings
         * @description Permission: signedIn.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["School"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        /**
         * Change the school's settings
         * @description Permission: SCHOOL_ADMINISTER.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name?: string | null;
                        timeZone?: string | null;
                        registrationOpen?: boolean | null;
                        secondStepRequired?: boolean | null;
                        coordinatorsMayApprove?: boolean | null;
                        studentDirectChat?: boolean | null;
                        noticeHours?: number | null;
                        homeworkBeforeApproval?: boolean | null;
                        taxPercent?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["School"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/school/public": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read what the public pages show of the school
         * @description Permission: public.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            name: string;
                            registrationOpen: boolean;
                            setupNeeded: boolean;
                            signOnName?: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/school/outbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the state of outgoing mail
         * @description Permission: SCHOOL_ADMINISTER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Outbox"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/school/outbox/held": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send or discard held mail
         * @description Permission: SCHOOL_ADMINISTER.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        send: boolean;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Outbox"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/school/outbox/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Retry failed mail
         * @description Permission: SCHOOL_ADMINISTER.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Outbox"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/school/outbox/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resume paused mail
         * @description Permission: SCHOOL_ADMINISTER.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Outbox"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/school/outbox/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a test mail
         * @description Permission: SCHOOL_ADMINISTER.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["TestMail"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/report/unlock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Unlock a period
         * @description Permission: PERIOD_UNLOCK.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: date */
                        from?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["School"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/summaries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the summaries that one may read
         * @description Permission: SUMMARY_READ.
         */
        get: {
            parameters: {
                query?: {
                    scope?: "TAUGHT" | "OVERSEEN" | "ATTENDED";
                    statuses?: string;
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    flagged?: "true" | "false";
                    overdue?: "true" | "false";
                    locked?: "true" | "false";
                    withHomework?: "true" | "false";
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                    first?: number;
                    after?: string;
                    order?: "NEWEST_FIRST" | "OLDEST_FIRST";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Summary"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/teacher/summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the summaries of the meetings that one taught
         * @description Permission: SUMMARY_WRITE.
         */
        get: {
            parameters: {
                query?: {
                    scope?: "TAUGHT" | "OVERSEEN" | "ATTENDED";
                    statuses?: string;
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    flagged?: "true" | "false";
                    overdue?: "true" | "false";
                    locked?: "true" | "false";
                    withHomework?: "true" | "false";
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                    first?: number;
                    after?: string;
                    order?: "NEWEST_FIRST" | "OLDEST_FIRST";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Summary"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/coordinator/summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List summaries as a reviewer
         * @description Permission: SUMMARY_REVIEW.
         */
        get: {
            parameters: {
                query?: {
                    scope?: "TAUGHT" | "OVERSEEN" | "ATTENDED";
                    statuses?: string;
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    flagged?: "true" | "false";
                    overdue?: "true" | "false";
                    locked?: "true" | "false";
                    withHomework?: "true" | "false";
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                    first?: number;
                    after?: string;
                    order?: "NEWEST_FIRST" | "OLDEST_FIRST";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Summary"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/admin/summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List summaries as an approver
         * @description Permission: SUMMARY_APPROVE.
         */
        get: {
            parameters: {
                query?: {
                    scope?: "TAUGHT" | "OVERSEEN" | "ATTENDED";
                    statuses?: string;
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    flagged?: "true" | "false";
                    overdue?: "true" | "false";
                    locked?: "true" | "false";
                    withHomework?: "true" | "false";
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                    first?: number;
                    after?: string;
                    order?: "NEWEST_FIRST" | "OLDEST_FIRST";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Summary"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/summaries/get": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read summaries by their ids, or by their meetings'
         * @description Permission: SUMMARY_READ.
         */
        get: {
            parameters: {
                query?: {
                    ids?: string;
                    meetingIds?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Summary"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/summaries/counts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count summaries by status
         * @description Permission: SUMMARY_READ.
         */
        get: {
            parameters: {
                query?: {
                    scope?: "TAUGHT" | "OVERSEEN" | "ATTENDED";
                    statuses?: string;
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    flagged?: "true" | "false";
                    overdue?: "true" | "false";
                    locked?: "true" | "false";
                    withHomework?: "true" | "false";
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SummaryCounts"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/summaries/recent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List each batch's latest submitted summaries
         * @description Permission: SUMMARY_READ.
         */
        get: {
            parameters: {
                query: {
                    batchIds: string;
                    first?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Summary"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/summaries/briefings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read where each meeting's class left off
         * @description Permission: SUMMARY_READ.
         */
        get: {
            parameters: {
                query: {
                    meetingIds: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Briefing"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/coordinator/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the latest submissions and decisions
         * @description Permission: SUMMARY_REVIEW.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SummaryActivity"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/coordinator/missing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count missing and rejected summaries by teacher
         * @description Permission: SUMMARY_REVIEW.
         */
        get: {
            parameters: {
                query?: {
                    scope?: "TAUGHT" | "OVERSEEN" | "ATTENDED";
                    statuses?: string;
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    flagged?: "true" | "false";
                    overdue?: "true" | "false";
                    locked?: "true" | "false";
                    withHomework?: "true" | "false";
                    from?: string;
                    until?: string;
                    year?: number;
                    month?: number;
                    week?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["MissingSummaries"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/teacher/update": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Save a draft of a summary
         * @description Permission: SUMMARY_WRITE.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        version: number;
                        minutes?: number | null;
                        covered?: string | null;
                        homework?: string | null;
                        /** Format: date */
                        homeworkDue?: string | null;
                        worksheetIds?: string[] | null;
                        studentComments?: {
                            /** Format: uuid */
                            studentId: string;
                            text?: string | null;
                        }[] | null;
                        staffNote?: string | null;
                        attendance?: {
                            /** Format: uuid */
                            studentId: string;
                            /** @enum {string} */
                            presence: "PRESENT" | "LATE" | "ABSENT" | "EXCUSED";
                        }[] | null;
                        chapters?: {
                            /** Format: uuid */
                            chapterId: string;
                            finished: boolean;
                        }[] | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Summary"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/teacher/submit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Submit a summary
         * @description Permission: SUMMARY_WRITE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        version: number;
                        minutes: number;
                        covered: string;
                        homework?: string | null;
                        /** Format: date */
                        homeworkDue?: string | null;
                        worksheetIds?: string[] | null;
                        studentComments?: {
                            /** Format: uuid */
                            studentId: string;
                            text?: string | null;
                        }[] | null;
                        staffNote?: string | null;
                        attendance: {
                            /** Format: uuid */
                            studentId: string;
                            /** @enum {string} */
                            presence: "PRESENT" | "LATE" | "ABSENT" | "EXCUSED";
                        }[];
                        chapters?: {
                            /** Format: uuid */
                            chapterId: string;
                            finished: boolean;
                        }[] | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Summary"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/summaries/worksheets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a worksheet to attach to a summary
         * @description Permission: SUMMARY_WRITE.
         */
        post: {
            parameters: {
                query: {
                    summaryId: string;
                    name: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/octet-stream": string;
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["AttachedFile"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/summaries/worksheets/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a worksheet
         * @description Permission: SUMMARY_READ.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/coordinator/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark a summary as reviewed
         * @description Permission: SUMMARY_REVIEW.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        version: number;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Summary"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/coordinator/send-back": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a summary back to its teacher
         * @description Permission: SUMMARY_REVIEW.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        version: number;
                        comment: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Summary"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/coordinator/remind/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Remind a teacher of missing and rejected summaries
         * @description Permission: SUMMARY_REVIEW.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SummaryReminder"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/admin/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve a summary
         * @description Permission: SUMMARY_APPROVE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        version: number;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Summary"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/admin/approve-many": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve several summaries
         * @description Permission: SUMMARY_APPROVE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        summaries: {
                            /** Format: uuid */
                            id: string;
                            version: number;
                        }[];
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SummaryApproval"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/admin/reject": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reject or reopen a summary
         * @description Permission: SUMMARY_APPROVE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        version: number;
                        comment: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Summary"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import a timetable
         * @description Permission: TIMETABLE_MANAGE.
         */
        post: {
            parameters: {
                query?: {
                    /** @description Reports the outcomes, and stores nothing. */
                    dryRun?: ("true" | "false") | "";
                    /** @description A person is there to answer. A dry run then reports a missing column as `obstacle`, and is not refused. */
                    guided?: "true" | "false";
                    /** @description The name of the sheet to read, in a workbook. */
                    sheet?: string;
                    /** @description The line that holds the headings, or 0 where there is none. */
                    headerLine?: string;
                    /** @description Corrects how columns are read, counting from 1, as in `2:email,5:none`. */
                    columns?: string;
                    /** @description Answers the report's questions by id, as in `dateOrder:dmy`. */
                    answers?: string;
                    /** @description For the lines that name no batch. */
                    batchId?: string | "";
                    /** @description For the lines that name no teacher. */
                    teacherId?: string | "";
                    /** @description Tells teachers and families of their new classes. */
                    notify?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/octet-stream": string;
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            rows: {
                                line: number;
                                /** @enum {string} */
                                outcome: "created" | "updated" | "unchanged" | "refused";
                                name: string;
                                message: string;
                                warning: boolean;
                                batch: string;
                                teacher: string;
                                when: string;
                                meetings: number;
                            }[];
                            notes: string[];
                            reading: components["schemas"]["ImportReading"] | null;
                            obstacle: string | null;
                            questions: components["schemas"]["ImportQuestion"][];
                            refusedFile: {
                                /** @enum {string} */
                                extension: "csv" | "ics";
                                text: string;
                            } | null;
                            added: {
                                classes: number;
                                meetings: number;
                                batches: number;
                                enrolments: number;
                                holidays: number;
                            };
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/import/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read how far your import of a timetable has come
         * @description Permission: TIMETABLE_MANAGE.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            done: number;
                            total: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the meetings in a range
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query: {
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    mine?: "true" | "false";
                    from: string;
                    to: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Meeting"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches/schedules/timeframe": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the meetings in a range as calendar events
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query: {
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    mine?: "true" | "false";
                    startDateTime: string;
                    endDateTime: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            name: string;
                            meetingDetails: string;
                            startDateTime: string;
                            endDateTime: string;
                            subjects: {
                                id: string;
                                text: string;
                            }[];
                            teacher: {
                                id: string;
                                text: string;
                            };
                            batch: {
                                id: string;
                                text: string;
                            };
                            meetingPlatform: {
                                id: string;
                                text: string;
                            };
                            reason: {
                                id: string;
                                reason: string;
                                note: string | null;
                            } | null;
                            /** @enum {string} */
                            status: "SCHEDULED" | "RESCHEDULED" | "COMPLETED" | "CANCELLED" | "STUDENT_NO_SHOW" | "TEACHER_NO_SHOW";
                            joinLink: string | null;
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read meetings by their ids
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query: {
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Meeting"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a meeting
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Meeting"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/students": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the students of meetings
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query: {
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            students: components["schemas"]["Person"][];
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/upcoming": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the next meetings
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query?: {
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    mine?: "true" | "false";
                    first?: number;
                    after?: string;
                    cancelled?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Meeting"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/needing-cover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the meetings that need cover
         * @description Permission: TIMETABLE_MANAGE.
         */
        get: {
            parameters: {
                query?: {
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    mine?: "true" | "false";
                    first?: number;
                    after?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Meeting"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/services/cancelled-meetings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List cancelled meetings
         * @description Permission: REPORT_CLASSES.
         */
        get: {
            parameters: {
                query?: {
                    batchId?: string;
                    teacherId?: string;
                    subjectId?: string;
                    studentId?: string;
                    mine?: "true" | "false";
                    first?: number;
                    after?: string;
                    from?: string;
                    to?: string;
                    noShows?: "true" | "false";
                    madeUp?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Meeting"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches/rosters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the coordinators and students of batches
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query: {
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            coordinators: components["schemas"]["Person"][];
                            students: components["schemas"]["Person"][];
                            canManage: boolean;
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read classes by their ids
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query: {
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Class"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/get": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a class
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Class"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search classes
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query: {
                    first?: number;
                    search: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Class"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches/classes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the classes of batches
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query: {
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Class"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/meetings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the meetings of classes
         * @description Permission: TIMETABLE_SEE.
         */
        get: {
            parameters: {
                query: {
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Meeting"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a class
         * @description Permission: TIMETABLE_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        /** Format: uuid */
                        batchId: string;
                        /** Format: uuid */
                        teacherId: string;
                        subjectIds: string[];
                        slots: {
                            /** @enum {string} */
                            weekday: "MONDAY" | "TUESDAY" | "WEDNESDAY" | "THURSDAY" | "FRIDAY" | "SATURDAY" | "SUNDAY";
                            /** Format: time */
                            time: string;
                            minutes: number;
                        }[];
                        /** Format: date */
                        from: string;
                        /** Format: date */
                        until: string;
                        timeZone?: string | null;
                        /** @enum {string|null} */
                        platform?: "ZOOM" | "GOOGLE_MEET" | "MICROSOFT_TEAMS" | "OTHER" | null;
                        joinLink?: string | null;
                        details?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Class"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/update": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change a class
         * @description Permission: TIMETABLE_MANAGE.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        name?: string | null;
                        subjectIds?: string[] | null;
                        /** @enum {string|null} */
                        platform?: "ZOOM" | "GOOGLE_MEET" | "MICROSOFT_TEAMS" | "OTHER" | null;
                        joinLink?: string | null;
                        details?: string | null;
                        /** Format: uuid */
                        teacherId?: string | null;
                        slots?: {
                            /** @enum {string} */
                            weekday: "MONDAY" | "TUESDAY" | "WEDNESDAY" | "THURSDAY" | "FRIDAY" | "SATURDAY" | "SUNDAY";
                            /** Format: time */
                            time: string;
                            minutes: number;
                        }[] | null;
                        timeZone?: string | null;
                        /** Format: date */
                        until?: string | null;
                        /** Format: date */
                        effectiveFrom?: string | null;
                        keepLaterChanges?: boolean | null;
                        /** Format: date */
                        correctsPeriod?: string | null;
                        reassignMoved?: boolean | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Class"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a class
         * @description Permission: TIMETABLE_MANAGE.
         */
        delete: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Deletion"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/holidays/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a holiday
         * @description Permission: TIMETABLE_MANAGE.
         */
        delete: {
            parameters: {
                query?: {
                    restore?: "true" | "false";
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["HolidayRemoval"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/availability/leave-meetings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the meetings that some leaves overlap
         * @description Permission: AVAILABILITY_SEE.
         */
        get: {
            parameters: {
                query: {
                    ids: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            meetings: components["schemas"]["Meeting"][];
                        }[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leaves/{id}/cover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a leave's meetings, with the best substitutes
         * @description Permission: TIMETABLE_MANAGE.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CoverOptions"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leaves/{id}/settle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cover, move or cancel a leave's meetings
         * @description Permission: TIMETABLE_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        steps: {
                            /** Format: uuid */
                            meetingId: string;
                            /** @enum {string} */
                            action: "COVER" | "MOVE" | "CANCEL";
                            /** Format: uuid */
                            teacherId?: string | null;
                            /** Format: date-time */
                            start?: string | null;
                        }[];
                        note?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Leave"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/{id}/reschedule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reschedule a meeting
         * @description Permission: MEETING_MOVE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reasonId: string;
                        note?: string | null;
                        /** Format: date-time */
                        start: string;
                        minutes?: number | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Meeting"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a meeting
         * @description Permission: MEETING_MOVE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reasonId: string;
                        note?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Meeting"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Restore a meeting
         * @description Permission: TIMETABLE_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        note?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Meeting"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/{id}/teacher-no-show": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark a teacher's no-show
         * @description Permission: TIMETABLE_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reasonId?: string | null;
                        note?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Meeting"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/{id}/cover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give a meeting to another teacher
         * @description Permission: TIMETABLE_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        teacherId: string;
                        note?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Meeting"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/{id}/make-up": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Book a make-up for a meeting
         * @description Permission: TIMETABLE_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: date-time */
                        start: string;
                        minutes?: number | null;
                        /** Format: uuid */
                        teacherId?: string | null;
                        note?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Meeting"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/holiday": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel the meetings of a holiday
         * @description Permission: TIMETABLE_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: date */
                        from: string;
                        /** Format: date */
                        until: string;
                        batchIds?: string[] | null;
                        startedMeetingIds?: string[] | null;
                        reasonId?: string | null;
                        note?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["HolidayCount"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/add/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview a new class
         * @description Permission: TIMETABLE_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        /** Format: uuid */
                        batchId: string;
                        /** Format: uuid */
                        teacherId: string;
                        subjectIds: string[];
                        slots: {
                            /** @enum {string} */
                            weekday: "MONDAY" | "TUESDAY" | "WEDNESDAY" | "THURSDAY" | "FRIDAY" | "SATURDAY" | "SUNDAY";
                            /** Format: time */
                            time: string;
                            minutes: number;
                        }[];
                        /** Format: date */
                        from: string;
                        /** Format: date */
                        until: string;
                        timeZone?: string | null;
                        /** @enum {string|null} */
                        platform?: "ZOOM" | "GOOGLE_MEET" | "MICROSOFT_TEAMS" | "OTHER" | null;
                        joinLink?: string | null;
                        details?: string | null;
                        includeLeftOut?: boolean | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PlannedDate"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/update/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview a change to a class
         * @description Permission: TIMETABLE_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        name?: string | null;
                        subjectIds?: string[] | null;
                        /** @enum {string|null} */
                        platform?: "ZOOM" | "GOOGLE_MEET" | "MICROSOFT_TEAMS" | "OTHER" | null;
                        joinLink?: string | null;
                        details?: string | null;
                        /** Format: uuid */
                        teacherId?: string | null;
                        slots?: {
                            /** @enum {string} */
                            weekday: "MONDAY" | "TUESDAY" | "WEDNESDAY" | "THURSDAY" | "FRIDAY" | "SATURDAY" | "SUNDAY";
                            /** Format: time */
                            time: string;
                            minutes: number;
                        }[] | null;
                        timeZone?: string | null;
                        /** Format: date */
                        until?: string | null;
                        /** Format: date */
                        effectiveFrom?: string | null;
                        keepLaterChanges?: boolean | null;
                        /** Format: date */
                        correctsPeriod?: string | null;
                        reassignMoved?: boolean | null;
                        includeKept?: boolean | null;
                        includeLeftOut?: boolean | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PlannedDate"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/holiday/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Count the meetings that a holiday would cancel
         * @description Permission: TIMETABLE_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: date */
                        from: string;
                        /** Format: date */
                        until: string;
                        batchIds?: string[] | null;
                        kept?: boolean | null;
                        startedMeetingIds?: string[] | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["HolidayCount"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/holiday/started": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List a holiday's meetings that have started
         * @description Permission: TIMETABLE_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: date */
                        from: string;
                        /** Format: date */
                        until: string;
                        batchIds?: string[] | null;
                        kept?: boolean | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Meeting"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/{id}/restore/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Preview a meeting as it would be restored
         * @description Permission: TIMETABLE_MANAGE.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PlannedDate"] | null;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/{id}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Preview a meeting at another time
         * @description Permission: MEETING_MOVE.
         */
        get: {
            parameters: {
                query: {
                    start: string;
                    minutes?: number;
                    teacherId?: string;
                    makeUp?: "true" | "false";
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PlannedDate"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meetings/{id}/free-teachers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the teachers who are free for a meeting
         * @description Permission: TIMETABLE_MANAGE.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["FreeTeacher"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/clock-changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List whose class times move at the next clock change
         * @description Permission: TIMETABLE_MANAGE.
         */
        get: {
            parameters: {
                query?: {
                    withinDays?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ClockChange"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List API tokens
         * @description Permission: API_TOKENS.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    everyone?: "true" | "false";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["ApiToken"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Create an API token
         * @description Permission: API_TOKENS.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        /** @default false */
                        readOnly?: boolean;
                        /** Format: date-time */
                        expiresAt?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["NewApiToken"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tokens/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke an API token
         * @description Permission: API_TOKENS.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** Format: uuid */
                            id: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Add a person
         * @description Permission: USERS_MANAGE.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        roles: (string | {
                            value: string;
                        })[];
                        email?: string | null;
                        timeZone?: string | null;
                        language?: string | null;
                        country?: string | null;
                        phone?: string | null;
                        externalId?: string | null;
                        studentStatus?: string | null;
                        guardianName?: string | null;
                        guardianEmail?: string | null;
                        password?: string | null;
                        invite?: boolean | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["User"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{id}/admit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Admit a guest
         * @description Permission: USERS_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        roles: (string | {
                            value: string;
                        })[];
                        invite?: boolean | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["User"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{id}/invite": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send an invitation
         * @description Permission: USERS_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["User"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{id}/invitation-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Copy an invitation link
         * @description Permission: USERS_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            link: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{id}/password-reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a password reset link
         * @description Permission: USERS_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["User"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{id}/deactivate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Deactivate a person
         * @description Permission: USERS_MANAGE.
         */
        post: {
            parameters: {
                query?: {
                    /** @description A student's last day in their batches. Today if left out. */
                    lastDay?: string;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["User"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{id}/reactivate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reactivate a person
         * @description Permission: USERS_MANAGE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["User"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{id}/anonymise": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Anonymise a person
         * @description Permission: USERS_ANONYMISE.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["User"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a person
         * @description Permission: signedIn.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["User"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        /**
         * Delete a person
         * @description Permission: USERS_MANAGE.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Deletion"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List people
         * @description Permission: USERS_LIST.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    search?: string;
                    role?: string;
                    status?: "ACTIVE" | "NEVER_SIGNED_IN" | "DEACTIVATED" | "WAITING";
                    studentStatus?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["User"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/search/{emailOrName}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search people
         * @description Permission: USERS_LIST.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    role?: string;
                    status?: "ACTIVE" | "NEVER_SIGNED_IN" | "DEACTIVATED" | "WAITING";
                    studentStatus?: string;
                };
                header?: never;
                path: {
                    emailOrName: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["User"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/assignable-roles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the roles that one may give
         * @description Permission: signedIn.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": ("ROOT_ADMIN" | "ADMIN" | "ACADEMIC_HEAD" | "ACCOUNTANT" | "COORDINATOR" | "SUPER_TEACHER" | "TEACHER" | "STUDENT" | "GUEST" | "GUARDIAN")[];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/avatars/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a picture
         * @description Permission: signedIn.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{id}/mails": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the mail sent to a person
         * @description Permission: USERS_MANAGE.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["Mail"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/registration/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change a person's details or roles
         * @description Permission: signedIn.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name?: string | null;
                        roles?: (string | {
                            value: string;
                        })[] | null;
                        email?: string | null;
                        timeZone?: string | null;
                        language?: string | null;
                        country?: string | null;
                        phone?: string | null;
                        externalId?: string | null;
                        studentStatus?: string | null;
                        guardianName?: string | null;
                        guardianEmail?: string | null;
                        /**
                         * Format: date
                         * @description With the status Left: their last day in their batches. Today if left out.
                         */
                        lastDay?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["User"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{id}/avatar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set a person's picture
         * @description Permission: signedIn.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/octet-stream": string;
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["User"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Remove a person's picture
         * @description Permission: signedIn.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["User"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/employees/teaching/appointed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the appointed teachers
         * @description Permission: STAFF_LIST.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Person"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/employees/coordinators/appointed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the appointed coordinators
         * @description Permission: STAFF_LIST.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Person"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List webhooks
         * @description Permission: SCHOOL_ADMINISTER.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Webhook"][];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Add a webhook
         * @description Permission: SCHOOL_ADMINISTER.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        url: string;
                        events: string[];
                        description?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            url: string;
                            description: string | null;
                            events: string[];
                            /** @enum {string|null} */
                            pauseReason: "BY_ADMIN" | "FAILING" | "GONE" | "RESTORED" | null;
                            failingSince: string | null;
                            oldSecretUntil: string | null;
                            waitingCount: number;
                            failedCount: number;
                            createdAt: string;
                            secret: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Edit a webhook
         * @description Permission: SCHOOL_ADMINISTER.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        url?: string | null;
                        events?: string[] | null;
                        description?: string | null;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Webhook"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete a webhook
         * @description Permission: SCHOOL_ADMINISTER.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** Format: uuid */
                            id: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pause a webhook
         * @description Permission: SCHOOL_ADMINISTER.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Webhook"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resume a webhook
         * @description Permission: SCHOOL_ADMINISTER.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @default false */
                        discardWaiting?: boolean;
                    };
                };
            };
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Webhook"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/{id}/rotate-secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rotate a webhook's secret
         * @description Permission: SCHOOL_ADMINISTER.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            url: string;
                            description: string | null;
                            events: string[];
                            /** @enum {string|null} */
                            pauseReason: "BY_ADMIN" | "FAILING" | "GONE" | "RESTORED" | null;
                            failingSince: string | null;
                            oldSecretUntil: string | null;
                            waitingCount: number;
                            failedCount: number;
                            createdAt: string;
                            secret: string;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a test to a webhook
         * @description Permission: SCHOOL_ADMINISTER.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["WebhookDelivery"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/{id}/resend-failed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resend a webhook's failed deliveries
         * @description Permission: SCHOOL_ADMINISTER.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Webhook"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a webhook's deliveries
         * @description Permission: SCHOOL_ADMINISTER.
         */
        get: {
            parameters: {
                query?: {
                    first?: number;
                    after?: string;
                    status?: "QUEUED" | "DELIVERED" | "FAILED" | "DISCARDED";
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            nodes: components["schemas"]["WebhookDelivery"][];
                            pageInfo: {
                                hasNextPage: boolean;
                                endCursor: string | null;
                            };
                            totalCount: number;
                        };
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhook-deliveries/{id}/resend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resend a delivery to its webhook
         * @description Permission: SCHOOL_ADMINISTER.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["WebhookDelivery"];
                    };
                };
                /** @description Refused or failed. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RestError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @enum {string} */
        Stream: "chat" | "summary" | "calendar" | "record" | "notification";
        CatchUp: {
            cursor: string;
            position: number;
            reset: boolean;
            events: {
                cursor: string;
                position: number;
                type: string;
                payload: {
                    [key: string]: unknown;
                };
            }[];
        };
        TailLine: {
            /** @enum {string} */
            kind: "head";
            cursor: string;
            position: number;
        } | {
            /** @enum {string} */
            kind: "gap";
            cursor: string;
            position: number;
        } | {
            /** @enum {string} */
            kind: "audience";
            id: string;
            userIds: string[];
        } | {
            /** @enum {string} */
            kind: "forgetAudiences";
        } | {
            /** @enum {string} */
            kind: "event";
            stream: components["schemas"]["Stream"];
            audience: string[] | string;
            createdAt: string;
            cursor: string;
            position: number;
            type: string;
            payload: {
                [key: string]: unknown;
            };
        } | {
            /** @enum {string} */
            kind: "signal";
            audience: string[] | string;
            type: string;
            payload: {
                [key: string]: unknown;
            };
        } | {
            /** @enum {string} */
            kind: "revocation";
            userIds: string[];
            credentialIds: string[];
            cursor: string;
            position: number;
        };
        BundledAnswer: {
            index: number;
            status: number;
            retryAfter?: unknown;
            personId?: unknown;
            body?: unknown;
        };
        Deletion: {
            id: string;
            deleted: boolean;
            message: string;
        };
        Person: {
            id: string;
            name: string;
            avatar: string | null;
            lastActivity: string | null;
        };
        Reason: {
            id: string;
            text: string;
            value: string;
            /** @enum {string} */
            party: "STUDENT" | "TEACHER" | "SCHOOL";
            needsNote: boolean;
        };
        ImportReading: {
            sheets: string[];
            sheet: string | null;
            headerLine: number;
            firstLines: {
                line: number;
                text: string;
            }[];
            columns: {
                number: number;
                heading: string;
                field: string | null;
                examples: string[];
            }[];
            fields: {
                value: string;
                label: string;
            }[];
        };
        ImportQuestion: {
            id: string;
            text: string;
            /** @enum {string} */
            kind: "choice" | "date";
            options: {
                value: string;
                label: string;
            }[];
            answer: string | null;
        };
        Subject: {
            id: string;
            name: string;
            level: string | null;
            archived: boolean;
        };
        Chapter: {
            id: string;
            subjectId: string;
            title: string;
            position: number;
            plannedMinutes: number | null;
            archived: boolean;
        };
        User: {
            id: string;
            name: string;
            avatar: string | null;
            lastActivity: string | null;
            email: string | null;
            roles: {
                text: string;
                value: string;
            }[];
            role: string;
            timeZone: string;
            language: string | null;
            active: boolean;
            country: string | null;
            phone: string | null;
            externalId: string | null;
            /** @enum {string|null} */
            studentStatus: "TRIAL" | "ACTIVE" | "PAUSED" | "COMPLETED" | "LEFT" | null;
            guardianName: string | null;
            guardianEmail: string | null;
            emailProven: boolean;
            selfRegistered: boolean;
            formerGuardian: boolean;
            hasPassword: boolean;
            firstSignInAt: string | null;
            anonymisedAt: string | null;
            createdAt: string;
            manageable: boolean;
        };
        Batch: {
            id: string;
            name: string;
            /** @enum {string} */
            category: "ONE_TO_ONE" | "GROUP" | "TRIAL";
            timeZone: string;
            startDate: string;
            endDate: string | null;
            archived: boolean;
        };
        Enrolment: {
            id: string;
            batchId: string;
            student: components["schemas"]["Person"];
            from: string;
            until: string | null;
        };
        Outbox: {
            smtpConfigured: boolean;
            queued: number;
            failed: number;
            retriable: number;
            held: number;
            lastFailure: string | null;
            pause: {
                since: string;
                reason: string;
            } | null;
        };
        TestMail: {
            address: string;
            failure: string | null;
        };
        School: {
            name: string;
            timeZone: string;
            registrationOpen: boolean;
            secondStepRequired: boolean;
            coordinatorsMayApprove: boolean;
            studentDirectChat: boolean;
            noticeHours: number;
            homeworkBeforeApproval: boolean;
            taxPercent: string;
            /** Format: date */
            lockedThrough: string | null;
        };
        Holiday: {
            id: string;
            name: string;
            from: string;
            until: string;
            allBatches: boolean;
            batches: components["schemas"]["Batch"][];
            canManage: boolean;
        };
        Leave: {
            id: string;
            teacher: components["schemas"]["Person"];
            timeZone: string;
            start: string;
            end: string;
            /** @enum {string} */
            status: "REQUESTED" | "APPROVED" | "DECLINED" | "WITHDRAWN";
            reason: components["schemas"]["Reason"] | null;
            note: string | null;
            decidedBy: components["schemas"]["Person"] | null;
            decisionNote: string | null;
            upcomingMeetingCount: number;
            canDecide: boolean;
            canWithdraw: boolean;
        };
        Availability: {
            teacher: components["schemas"]["Person"];
            timeZone: string;
            slots: {
                /** @enum {string} */
                weekday: "MONDAY" | "TUESDAY" | "WEDNESDAY" | "THURSDAY" | "FRIDAY" | "SATURDAY" | "SUNDAY";
                /** Format: time */
                time: string;
                minutes: number;
            }[];
            subjects: components["schemas"]["Subject"][];
            canEdit: boolean;
        };
        StatedHours: {
            teacher: components["schemas"]["Person"];
            spans: {
                start: string;
                end: string;
            }[];
        };
        ClassPeriod: {
            from: string;
            teacher: components["schemas"]["Person"];
            slots: {
                /** @enum {string} */
                weekday: "MONDAY" | "TUESDAY" | "WEDNESDAY" | "THURSDAY" | "FRIDAY" | "SATURDAY" | "SUNDAY";
                /** Format: time */
                time: string;
                minutes: number;
            }[];
            timeZone: string;
        };
        Class: {
            id: string;
            name: string;
            batchId: string;
            batch: components["schemas"]["Batch"];
            teacher: components["schemas"]["Person"];
            subjects: components["schemas"]["Subject"][];
            slots: {
                /** @enum {string} */
                weekday: "MONDAY" | "TUESDAY" | "WEDNESDAY" | "THURSDAY" | "FRIDAY" | "SATURDAY" | "SUNDAY";
                /** Format: time */
                time: string;
                minutes: number;
            }[];
            timeZone: string;
            periods: components["schemas"]["ClassPeriod"][];
            from: string;
            until: string;
            /** @enum {string} */
            platform: "ZOOM" | "GOOGLE_MEET" | "MICROSOFT_TEAMS" | "OTHER";
            joinLink: string | null;
            details: string | null;
            archived: boolean;
            canManage: boolean;
        };
        CurrentUser: {
            id: string;
            name: string;
            avatar: string | null;
            lastActivity: string | null;
            email: string | null;
            roles: {
                text: string;
                value: string;
            }[];
            role: string;
            timeZone: string;
            language: string | null;
            active: boolean;
            country: string | null;
            phone: string | null;
            externalId: string | null;
            /** @enum {string|null} */
            studentStatus: "TRIAL" | "ACTIVE" | "PAUSED" | "COMPLETED" | "LEFT" | null;
            guardianName: string | null;
            guardianEmail: string | null;
            emailProven: boolean;
            selfRegistered: boolean;
            formerGuardian: boolean;
            hasPassword: boolean;
            firstSignInAt: string | null;
            anonymisedAt: string | null;
            createdAt: string;
            manageable: boolean;
            permissions: ("SCHOOL_MEMBER" | "TIMETABLE_SEE" | "TIMETABLE_MANAGE" | "MEETING_MOVE" | "AVAILABILITY_SEE" | "AVAILABILITY_MANAGE" | "LEAVE_DECIDE" | "ABSENCE_REPORT" | "ABSENCE_READ" | "SUBJECTS_EDIT" | "SUMMARY_WRITE" | "SUMMARY_READ" | "SUMMARY_EVENTS" | "SUMMARY_REVIEW" | "SUMMARY_APPROVE" | "SUMMARY_REOPEN" | "HOMEWORK_HAND_IN" | "REPORT_CLASSES" | "REPORT_ATTENDANCE" | "REPORT_HOURS" | "PERIOD_LOCK" | "PERIOD_UNLOCK" | "MONEY_MANAGE" | "INVOICES_READ" | "PAY_READ" | "USERS_LIST" | "STAFF_LIST" | "USERS_MANAGE" | "USERS_ANONYMISE" | "CHAT" | "GROUPS_MANAGE" | "CHAT_REVIEW" | "API_TOKENS" | "SCHOOL_ADMINISTER" | "BACKUP_DOWNLOAD")[];
            secondStepDue: boolean;
        };
        SecondStepSetup: {
            secret: string;
            uri: string;
        };
        SignInMethods: {
            id: string;
            hasPassword: boolean;
            secondStep: boolean;
            secondStepRequired: boolean;
            recoveryCodesLeft: number;
            signOnName: string | null;
            signOnLinked: boolean;
            signOnEmail: string | null;
        };
        Access: {
            userId: string;
            credentialId: string;
            expiresAt: string | null;
            logPosition: number;
            staff: boolean;
        };
        GuardianContact: {
            email: string | null;
            phone: string | null;
            active: boolean;
            hasPassword: boolean;
            manageable: boolean;
        };
        Guardianship: {
            id: string;
            studentId: string;
            guardianId: string;
            guardian: components["schemas"]["Person"];
            pays: boolean;
            contact: components["schemas"]["GuardianContact"] | null;
        };
        MailContact: {
            student: components["schemas"]["Person"];
            name: string | null;
            email: string;
            holder: components["schemas"]["Person"] | null;
            holderIsStudent: boolean;
        };
        Meeting: {
            id: string;
            classId: string;
            name: string;
            start: string;
            end: string;
            originalStart: string;
            timeZone: string;
            /** @enum {string} */
            status: "SCHEDULED" | "RESCHEDULED" | "COMPLETED" | "CANCELLED" | "STUDENT_NO_SHOW" | "TEACHER_NO_SHOW";
            version: number;
            teacher: components["schemas"]["Person"];
            substitute: boolean;
            batch: components["schemas"]["Batch"];
            subjects: components["schemas"]["Subject"][];
            /** @enum {string} */
            platform: "ZOOM" | "GOOGLE_MEET" | "MICROSOFT_TEAMS" | "OTHER";
            joinLink: string | null;
            details: string | null;
            reason: components["schemas"]["Reason"] | null;
            note: string | null;
            makesUpForId: string | null;
            makeUpId: string | null;
            wards: components["schemas"]["Person"][];
            canMove: boolean;
            canManage: boolean;
        };
        HolidayCount: {
            meetings: number;
            batches: number;
        };
        HolidayRemoval: {
            id: string;
            restored: number;
            notRestored: number;
        };
        FreeTeacher: {
            teacher: components["schemas"]["Person"];
            teachesSubject: boolean;
            teachesBatch: boolean;
            withinHours: boolean | null;
            absence: string | null;
        };
        CoverOptions: {
            meeting: components["schemas"]["Meeting"];
            substitutes: components["schemas"]["FreeTeacher"][];
        };
        ClockChange: {
            at: string;
            meeting: components["schemas"]["Meeting"];
            timeZone: string;
            people: components["schemas"]["Person"][];
            timeBefore: string;
            timeAfter: string;
            shiftMinutes: number;
        };
        PlanWarning: {
            /** @enum {string} */
            kind: "TEACHER_BUSY" | "STUDENTS_BUSY" | "STUDENTS_NOT_ENROLLED" | "IN_THE_PAST" | "TEACHER_ON_LEAVE" | "NEEDS_COVER" | "HOLIDAY" | "OUTSIDE_HOURS" | "AT_NIGHT";
            message: string;
            blocks: boolean;
        };
        PlannedDate: {
            /** @enum {string} */
            change: "ADDED" | "CHANGED" | "REMOVED" | "KEPT" | "LEFT_OUT";
            start: string;
            end: string;
            previousStart: string | null;
            teacher: components["schemas"]["Person"];
            keptBecause: string | null;
            warnings: components["schemas"]["PlanWarning"][];
            teacherClash: string | null;
            studentClash: string | null;
        };
        Absence: {
            id: string;
            student: components["schemas"]["Person"];
            reason: components["schemas"]["Reason"];
            note: string | null;
            reportedBy: components["schemas"]["Person"] | null;
            reportedAt: string;
            canWithdraw: boolean;
            meetingId: string;
            late: boolean;
            cancelledMeeting: boolean;
        };
        AbsencePeriod: {
            id: string;
            student: components["schemas"]["Person"];
            reason: components["schemas"]["Reason"];
            note: string | null;
            reportedBy: components["schemas"]["Person"] | null;
            reportedAt: string;
            canWithdraw: boolean;
            from: string;
            until: string;
            timeZone: string;
            everyBatch: boolean;
            meetingCount: number;
        };
        AttentionItem: {
            meetingId: string;
            start: string;
            classId: string;
            className: string;
            batchName: string;
            teacher: components["schemas"]["Person"];
            student: components["schemas"]["Person"] | null;
            summaryId: string | null;
            detail: string | null;
        };
        AttentionGroup: {
            /** @enum {string} */
            kind: "COVER" | "ABSENCE" | "MAKE_UP" | "OVERDUE_SUMMARY" | "ABSENT_TWICE" | "TRIAL_HELD" | "CLASS_ENDING";
            totalCount: number;
            items: components["schemas"]["AttentionItem"][];
        };
        FreeTimes: {
            teachers: {
                teacher: components["schemas"]["Person"];
                timeZone: string;
                slots: {
                    /** @enum {string} */
                    weekday: "MONDAY" | "TUESDAY" | "WEDNESDAY" | "THURSDAY" | "FRIDAY" | "SATURDAY" | "SUNDAY";
                    time: string;
                }[];
            }[];
            teachersWithoutHours: number;
            studentTimeZones: string[];
        };
        BookedShare: {
            teacher: components["schemas"]["Person"];
            availableMinutes: number;
            leaveMinutes: number;
            bookedMinutes: number;
            outsideMinutes: number;
            share: number | null;
        };
        Named: {
            id: string;
            name: string;
        };
        LoggedMeeting: {
            id: string;
            name: string;
            start: string;
            batch: components["schemas"]["Named"];
            teacher: components["schemas"]["Person"];
            subjects: string[];
            /** @enum {string} */
            status: "SCHEDULED" | "RESCHEDULED" | "COMPLETED" | "CANCELLED" | "STUDENT_NO_SHOW" | "TEACHER_NO_SHOW";
            reason: components["schemas"]["Reason"] | null;
            cancelledAt: string | null;
            summaryId: string | null;
            /** @enum {string|null} */
            summaryStatus: "PENDING" | "DRAFT" | "SUBMITTED" | "REVIEWED" | "APPROVED" | "REJECTED" | null;
            scheduledMinutes: number;
            approvedMinutes: number | null;
            unapprovedMinutes: number | null;
            attended: number | null;
            expected: number | null;
            covered: string | null;
            homework: string | null;
        };
        ClassTotals: {
            meetings: number;
            approved: number;
            approvedMinutes: number;
            unapproved: number;
            cancelled: number;
            teacherNoShows: number;
        };
        TeacherHours: {
            teacher: components["schemas"]["Person"];
            approvedMeetings: number;
            approvedMinutes: number;
            unapprovedMeetings: number;
            unapprovedMinutes: number;
            studentNoShows: number;
            studentNoShowMinutes: number;
            lateCancellations: number;
            lateCancellationMinutes: number;
            lateStudentCancellations: number;
            lateStudentCancellationMinutes: number;
        };
        BatchAttendance: {
            batch: components["schemas"]["Named"];
            present: number;
            late: number;
            absent: number;
            excused: number;
            total: number;
            rate: number | null;
        };
        StudentAttendance: {
            batch: components["schemas"]["Named"];
            present: number;
            late: number;
            absent: number;
            excused: number;
            total: number;
            rate: number | null;
            student: components["schemas"]["Person"];
            longestAbsence: number;
            repeatedAbsence: boolean;
        };
        AttendanceMark: {
            meetingId: string;
            name: string;
            start: string;
            batch: components["schemas"]["Named"];
            teacher: components["schemas"]["Person"];
            student: components["schemas"]["Person"];
            /** @enum {string} */
            presence: "PRESENT" | "LATE" | "ABSENT" | "EXCUSED";
        };
        ChapterCoverage: {
            chapterId: string;
            title: string;
            started: boolean;
            /** Format: date */
            finishedOn: string | null;
            meetings: number;
        };
        Coverage: {
            batch: components["schemas"]["Named"];
            subject: components["schemas"]["Named"];
            metInPeriod: boolean;
            /** Format: date */
            lastMetOn: string | null;
            chapters: components["schemas"]["ChapterCoverage"][];
        };
        Cancellations: {
            reason: components["schemas"]["Reason"];
            meetings: number;
            late: number;
            minutes: number;
        };
        PeriodLockPreview: {
            unapprovedCount: number;
            unapprovedMinutes: number;
            unapproved: components["schemas"]["LoggedMeeting"][];
        };
        AttachedFile: {
            id: string;
            name: string;
            size: number;
            isImage: boolean;
            url: string;
        };
        TaughtChapter: {
            chapter: components["schemas"]["Chapter"];
            finished: boolean;
        };
        Attendance: {
            student: components["schemas"]["Person"];
            /** @enum {string|null} */
            presence: "PRESENT" | "LATE" | "ABSENT" | "EXCUSED" | null;
            /** @enum {string|null} */
            reported: "PRESENT" | "LATE" | "ABSENT" | "EXCUSED" | null;
        };
        StudentComment: {
            student: components["schemas"]["Person"];
            text: string;
        };
        SummaryChange: {
            id: string;
            /** @enum {string|null} */
            from: "PENDING" | "DRAFT" | "SUBMITTED" | "REVIEWED" | "APPROVED" | "REJECTED" | null;
            /** @enum {string} */
            to: "PENDING" | "DRAFT" | "SUBMITTED" | "REVIEWED" | "APPROVED" | "REJECTED";
            comment: string | null;
            by: components["schemas"]["Person"] | null;
            at: string;
        };
        Summary: {
            id: string;
            /** @enum {string} */
            status: "PENDING" | "DRAFT" | "SUBMITTED" | "REVIEWED" | "APPROVED" | "REJECTED";
            version: number;
            meetingId: string;
            batchId: string;
            meeting: components["schemas"]["Meeting"];
            minutes: number | null;
            covered: string | null;
            homework: string | null;
            homeworkDue: string | null;
            defaultHomeworkDue: string | null;
            worksheets: components["schemas"]["AttachedFile"][];
            studentComments: components["schemas"]["StudentComment"][];
            staffNote: string | null;
            chapters: components["schemas"]["TaughtChapter"][];
            attendance: components["schemas"]["Attendance"][];
            dueAt: string;
            overdue: boolean;
            submittedAt: string | null;
            writtenBy: components["schemas"]["Person"] | null;
            flags: ("MINUTES_DIFFER" | "NOBODY_PRESENT" | "SUBMITTED_LATE")[];
            feedback: components["schemas"]["SummaryChange"] | null;
            history: components["schemas"]["SummaryChange"][];
            locked: boolean;
            actions: ("WRITE" | "REVIEW" | "SEND_BACK" | "APPROVE" | "REJECT" | "REOPEN")[];
        };
        SummaryCounts: {
            pending: number;
            draft: number;
            submitted: number;
            reviewed: number;
            approved: number;
            rejected: number;
        };
        SummaryActivity: {
            summaryId: string;
            meeting: components["schemas"]["Meeting"];
            change: components["schemas"]["SummaryChange"];
        };
        MissingSummaries: {
            teacher: components["schemas"]["Person"];
            active: boolean;
            count: number;
            overdueCount: number;
            rejectedCount: number;
            oldestStart: string;
            remindedAt: string | null;
        };
        SummaryReminder: {
            teacher: components["schemas"]["Person"];
            count: number;
            sentAt: string;
        };
        SummaryApproval: {
            id: string;
            summary: components["schemas"]["Summary"] | null;
            refusal: {
                /** @enum {string} */
                code: "BAD_USER_INPUT" | "UNAUTHENTICATED" | "FORBIDDEN" | "NOT_FOUND" | "CONFLICT" | "RATE_LIMITED" | "INTERNAL_SERVER_ERROR" | "UPSTREAM_UNAVAILABLE";
                message: string;
            } | null;
        };
        PreviousSummary: {
            summaryId: string;
            start: string;
            teacher: components["schemas"]["Person"];
            covered: string | null;
            homework: string | null;
            staffNote: string | null;
            chapters: components["schemas"]["TaughtChapter"][];
        };
        ChapterProgress: {
            chapter: components["schemas"]["Chapter"];
            subjectName: string;
            /** @enum {string} */
            progress: "NOT_STARTED" | "STARTED" | "FINISHED";
        };
        Briefing: {
            meetingId: string;
            previous: components["schemas"]["PreviousSummary"] | null;
            syllabus: components["schemas"]["ChapterProgress"][];
        };
        AuditEntry: {
            id: string;
            createdAt: string;
            description: string;
            ip: string;
            method: string;
            route: string;
            status: number;
            userId: string | null;
            by: components["schemas"]["Person"] | null;
            deletedUserName: string | null;
            targetId: string | null;
            targetPerson: components["schemas"]["Person"] | null;
            deletedTargetName: string | null;
            guardian: components["schemas"]["Person"] | null;
            deletedGuardianName: string | null;
        };
        PushState: {
            publicKey: string;
            endpoint: string | null;
        };
        HandIn: {
            id: string;
            summaryId: string;
            version: number;
            student: components["schemas"]["Person"];
            text: string | null;
            files: components["schemas"]["AttachedFile"][];
            late: boolean;
            handedInAt: string;
            handedInBy: components["schemas"]["Person"] | null;
            feedback: string | null;
            mark: string | null;
            returnedAt: string | null;
            returnedBy: components["schemas"]["Person"] | null;
        };
        HomeworkItem: {
            id: string;
            summaryId: string;
            meetingId: string;
            className: string;
            classStart: string;
            teacher: components["schemas"]["Person"];
            student: components["schemas"]["Person"];
            text: string | null;
            due: string | null;
            worksheets: components["schemas"]["AttachedFile"][];
            comment: string | null;
            /** @enum {string} */
            state: "TO_DO" | "HANDED_IN" | "RETURNED";
            late: boolean;
            pastDue: boolean;
            handIn: components["schemas"]["HandIn"] | null;
            canHandIn: boolean;
            canReturn: boolean;
        };
        Notification: {
            id: string;
            kind: string;
            title: string;
            link: string;
            read: boolean;
            at: string;
        };
        NotificationChoice: {
            kind: string;
            label: string;
            push: boolean | null;
            mail: boolean | null;
            mailRequired: boolean;
        };
        QuietHours: {
            from: string;
            until: string;
        };
        NotificationSettings: {
            reminderMinutes: number;
            quietHours: components["schemas"]["QuietHours"] | null;
            choices: components["schemas"]["NotificationChoice"][];
        };
        BackupStatus: {
            schedule: {
                hour: number;
                keep: number;
                folder: string;
            } | null;
            encrypted: boolean;
            lastGood: {
                madeAt: string;
                fileName: string;
                bytes: number;
            } | null;
            failure: {
                at: string;
                reason: string;
            } | null;
            lowDisk: {
                folder: string;
                freeBytes: number;
            } | null;
        };
        Webhook: {
            id: string;
            url: string;
            description: string | null;
            events: string[];
            /** @enum {string|null} */
            pauseReason: "BY_ADMIN" | "FAILING" | "GONE" | "RESTORED" | null;
            failingSince: string | null;
            oldSecretUntil: string | null;
            waitingCount: number;
            failedCount: number;
            createdAt: string;
        };
        WebhookAttempt: {
            startedAt: string;
            durationMs: number;
            responseStatus: number | null;
            failure: string | null;
        };
        WebhookDelivery: {
            id: string;
            type: string;
            body: string;
            createdAt: string;
            /** @enum {string} */
            status: "QUEUED" | "DELIVERED" | "FAILED" | "DISCARDED";
            nextAttemptAt: string | null;
            attempts: components["schemas"]["WebhookAttempt"][];
        };
        Brand: {
            accent: string | null;
            logoId: string | null;
        };
        Attachment: {
            id: string;
            name: string;
            size: number;
            isImage: boolean;
            url: string;
        };
        MessageQuote: {
            id: string;
            seq: number;
            version: number;
            removed: boolean;
            text: string;
            sender: components["schemas"]["Person"];
        };
        Message: {
            id: string;
            seq: number;
            version: number;
            removed: boolean;
            text: string;
            sender: components["schemas"]["Person"];
            threadId: string;
            sentAt: string;
            editedAt: string | null;
            /** @enum {string|null} */
            removal: "DELETED" | "HIDDEN" | null;
            replyTo: components["schemas"]["MessageQuote"] | null;
            attachment: components["schemas"]["Attachment"] | null;
            attachments: components["schemas"]["Attachment"][];
        };
        Thread: {
            id: string;
            name: string | null;
            counterpart: components["schemas"]["Person"] | null;
            followsBatch: boolean;
            participantCount: number;
            activeAt: string;
            lastSeq: number;
            lastMessage: components["schemas"]["Message"] | null;
            seenSeq: number;
            unreadCount: number;
            muted: boolean;
            reviewable: boolean;
            closedReason: string | null;
            canManage: boolean;
            canLeave: boolean;
        };
        ThreadMember: {
            person: components["schemas"]["Person"];
            onRoster: boolean;
            active: boolean;
        };
        ReviewedMessage: {
            id: string;
            seq: number;
            version: number;
            text: string;
            sender: components["schemas"]["Person"];
            threadId: string;
            sentAt: string;
            editedAt: string | null;
            /** @enum {string|null} */
            removal: "DELETED" | "HIDDEN" | null;
            attachment: components["schemas"]["Attachment"] | null;
            attachments: components["schemas"]["Attachment"][];
        };
        ReviewedThread: {
            id: string;
            title: string;
            isGroup: boolean;
            /** @enum {string} */
            state: "OPEN" | "PAUSED" | "CLOSED" | "ARCHIVED";
            participantCount: number;
            lastSeq: number;
            activeAt: string;
        };
        MessageReport: {
            id: string;
            /** @enum {string} */
            status: "OPEN" | "HIDDEN" | "DISMISSED";
            message: components["schemas"]["ReviewedMessage"];
            thread: components["schemas"]["ReviewedThread"] | null;
            reportedText: string;
            reporter: components["schemas"]["Person"];
            reason: string | null;
            createdAt: string;
            resolvedBy: components["schemas"]["Person"] | null;
            resolvedAt: string | null;
        };
        Money: {
            amount: string;
            currency: string;
        };
        MoneySettings: {
            billFrom: string | null;
            chargeLateCancellations: boolean;
            payLateCancellations: boolean;
            paymentDays: number;
            taxPercent: string;
            address: string | null;
            taxNumber: string | null;
            howToPay: string | null;
            logoId: string | null;
        };
        MoneyLine: {
            description: string;
            amount: components["schemas"]["Money"];
            day: string;
            minutes: number | null;
            isCorrection: boolean;
            meetingId: string | null;
            summaryId: string | null;
        };
        Rate: {
            id: string;
            /** @enum {string} */
            kind: "FEE" | "PAY";
            person: components["schemas"]["Person"] | null;
            batch: components["schemas"]["Named"] | null;
            /** @enum {string} */
            basis: "PER_HOUR" | "PER_MEETING" | "PER_MONTH";
            amount: components["schemas"]["Money"];
            from: string;
            until: string | null;
        };
        ManualLine: {
            id: string;
            /** @enum {string} */
            kind: "FEE" | "PAY";
            person: components["schemas"]["Person"];
            amount: components["schemas"]["Money"];
            reason: string;
            day: string;
            settled: boolean;
        };
        MissingRate: {
            person: components["schemas"]["Named"];
            batch: components["schemas"]["Named"];
            meetings: number;
            firstDay: string;
        };
        MissingRates: {
            totalCount: number;
            nodes: components["schemas"]["MissingRate"][];
        };
        PayStatement: {
            id: string;
            teacher: components["schemas"]["Person"];
            teacherName: string;
            through: string;
            closedAt: string;
            total: components["schemas"]["Money"];
            paidOn: string | null;
        };
        OpenPay: {
            teacher: components["schemas"]["Person"];
            total: components["schemas"]["Money"];
            lines: components["schemas"]["MoneyLine"][];
        };
        Payment: {
            id: string;
            payer: components["schemas"]["Person"];
            amount: components["schemas"]["Money"];
            paidOn: string;
            invoiceId: string | null;
            note: string | null;
            reversedOn: string | null;
            reversalReason: string | null;
        };
        Invoice: {
            id: string;
            number: number | null;
            /** @enum {string} */
            status: "DRAFT" | "ISSUED" | "PAID" | "VOID";
            payer: components["schemas"]["Person"];
            payerName: string;
            through: string;
            issueDate: string | null;
            dueDate: string | null;
            overdue: boolean;
            subtotal: components["schemas"]["Money"];
            taxPercent: string;
            tax: components["schemas"]["Money"];
            total: components["schemas"]["Money"];
            due: components["schemas"]["Money"];
            howToPay: string | null;
            creditNoteNumber: number | null;
            voidedOn: string | null;
            voidReason: string | null;
        };
        InvoiceIssueOutcome: {
            id: string;
            number: number | null;
            refusal: string | null;
        };
        MoneyChoice: {
            id: string;
            name: string;
            paysFor: string | null;
        };
        AgedDebt: {
            payer: components["schemas"]["Person"];
            notDue: components["schemas"]["Money"];
            upTo30: components["schemas"]["Money"];
            upTo60: components["schemas"]["Money"];
            upTo90: components["schemas"]["Money"];
            over90: components["schemas"]["Money"];
            total: components["schemas"]["Money"];
        };
        AgedDebtTotals: {
            notDue: components["schemas"]["Money"];
            upTo30: components["schemas"]["Money"];
            upTo60: components["schemas"]["Money"];
            upTo90: components["schemas"]["Money"];
            over90: components["schemas"]["Money"];
            total: components["schemas"]["Money"];
        };
        AccountEntry: {
            day: string;
            /** @enum {string} */
            kind: "INVOICE" | "CREDIT_NOTE" | "PAYMENT" | "REFUND" | "REVERSAL";
            description: string;
            invoiceId: string | null;
            paymentId: string | null;
            isReversed: boolean;
            amount: components["schemas"]["Money"];
            balance: components["schemas"]["Money"];
        };
        IncomeRow: {
            key: string | null;
            name: string;
            income: components["schemas"]["Money"];
            pay: components["schemas"]["Money"];
            margin: components["schemas"]["Money"];
        };
        WardOverview: {
            student: components["schemas"]["Person"];
            nextMeeting: components["schemas"]["Meeting"] | null;
            cancelledMeetings: components["schemas"]["Meeting"][];
            lastSummaryId: string | null;
            attendance: {
                from: string;
                until: string;
                attended: number;
                absent: number;
                excused: number;
            };
        };
        ApiToken: {
            id: string;
            name: string;
            owner: components["schemas"]["Person"];
            readOnly: boolean;
            createdAt: string;
            expiresAt: string | null;
            lastUsedAt: string | null;
        };
        NewApiToken: {
            id: string;
            secret: string;
        };
        Mail: {
            id: string;
            address: string;
            subject: string;
            body: string;
            /** @enum {string} */
            status: "QUEUED" | "SENT" | "PRINTED" | "FAILED" | "HELD";
            failure: string | null;
            createdAt: string;
        };
        RestError: {
            message: string;
            /** @enum {string} */
            code: "BAD_USER_INPUT" | "UNAUTHENTICATED" | "FORBIDDEN" | "NOT_FOUND" | "CONFLICT" | "RATE_LIMITED" | "INTERNAL_SERVER_ERROR" | "UPSTREAM_UNAVAILABLE";
            fields?: {
                [key: string]: string;
            };
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type SchemaStream = components['schemas']['Stream'];
export type SchemaCatchUp = components['schemas']['CatchUp'];
export type SchemaTailLine = components['schemas']['TailLine'];
export type SchemaBundledAnswer = components['schemas']['BundledAnswer'];
export type SchemaDeletion = components['schemas']['Deletion'];
export type SchemaPerson = components['schemas']['Person'];
export type SchemaReason = components['schemas']['Reason'];
export type SchemaImportReading = components['schemas']['ImportReading'];
export type SchemaImportQuestion = components['schemas']['ImportQuestion'];
export type SchemaSubject = components['schemas']['Subject'];
export type SchemaChapter = components['schemas']['Chapter'];
export type SchemaUser = components['schemas']['User'];
export type SchemaBatch = components['schemas']['Batch'];
export type SchemaEnrolment = components['schemas']['Enrolment'];
export type SchemaOutbox = components['schemas']['Outbox'];
export type SchemaTestMail = components['schemas']['TestMail'];
export type SchemaSchool = components['schemas']['School'];
export type SchemaHoliday = components['schemas']['Holiday'];
export type SchemaLeave = components['schemas']['Leave'];
export type SchemaAvailability = components['schemas']['Availability'];
export type SchemaStatedHours = components['schemas']['StatedHours'];
export type SchemaClassPeriod = components['schemas']['ClassPeriod'];
export type SchemaClass = components['schemas']['Class'];
export type SchemaCurrentUser = components['schemas']['CurrentUser'];
export type SchemaSecondStepSetup = components['schemas']['SecondStepSetup'];
export type SchemaSignInMethods = components['schemas']['SignInMethods'];
export type SchemaAccess = components['schemas']['Access'];
export type SchemaGuardianContact = components['schemas']['GuardianContact'];
export type SchemaGuardianship = components['schemas']['Guardianship'];
export type SchemaMailContact = components['schemas']['MailContact'];
export type SchemaMeeting = components['schemas']['Meeting'];
export type SchemaHolidayCount = components['schemas']['HolidayCount'];
export type SchemaHolidayRemoval = components['schemas']['HolidayRemoval'];
export type SchemaFreeTeacher = components['schemas']['FreeTeacher'];
export type SchemaCoverOptions = components['schemas']['CoverOptions'];
export type SchemaClockChange = components['schemas']['ClockChange'];
export type SchemaPlanWarning = components['schemas']['PlanWarning'];
export type SchemaPlannedDate = components['schemas']['PlannedDate'];
export type SchemaAbsence = components['schemas']['Absence'];
export type SchemaAbsencePeriod = components['schemas']['AbsencePeriod'];
export type SchemaAttentionItem = components['schemas']['AttentionItem'];
export type SchemaAttentionGroup = components['schemas']['AttentionGroup'];
export type SchemaFreeTimes = components['schemas']['FreeTimes'];
export type SchemaBookedShare = components['schemas']['BookedShare'];
export type SchemaNamed = components['schemas']['Named'];
export type SchemaLoggedMeeting = components['schemas']['LoggedMeeting'];
export type SchemaClassTotals = components['schemas']['ClassTotals'];
export type SchemaTeacherHours = components['schemas']['TeacherHours'];
export type SchemaBatchAttendance = components['schemas']['BatchAttendance'];
export type SchemaStudentAttendance = components['schemas']['StudentAttendance'];
export type SchemaAttendanceMark = components['schemas']['AttendanceMark'];
export type SchemaChapterCoverage = components['schemas']['ChapterCoverage'];
export type SchemaCoverage = components['schemas']['Coverage'];
export type SchemaCancellations = components['schemas']['Cancellations'];
export type SchemaPeriodLockPreview = components['schemas']['PeriodLockPreview'];
export type SchemaAttachedFile = components['schemas']['AttachedFile'];
export type SchemaTaughtChapter = components['schemas']['TaughtChapter'];
export type SchemaAttendance = components['schemas']['Attendance'];
export type SchemaStudentComment = components['schemas']['StudentComment'];
export type SchemaSummaryChange = components['schemas']['SummaryChange'];
export type SchemaSummary = components['schemas']['Summary'];
export type SchemaSummaryCounts = components['schemas']['SummaryCounts'];
export type SchemaSummaryActivity = components['schemas']['SummaryActivity'];
export type SchemaMissingSummaries = components['schemas']['MissingSummaries'];
export type SchemaSummaryReminder = components['schemas']['SummaryReminder'];
export type SchemaSummaryApproval = components['schemas']['SummaryApproval'];
export type SchemaPreviousSummary = components['schemas']['PreviousSummary'];
export type SchemaChapterProgress = components['schemas']['ChapterProgress'];
export type SchemaBriefing = components['schemas']['Briefing'];
export type SchemaAuditEntry = components['schemas']['AuditEntry'];
export type SchemaPushState = components['schemas']['PushState'];
export type SchemaHandIn = components['schemas']['HandIn'];
export type SchemaHomeworkItem = components['schemas']['HomeworkItem'];
export type SchemaNotification = components['schemas']['Notification'];
export type SchemaNotificationChoice = components['schemas']['NotificationChoice'];
export type SchemaQuietHours = components['schemas']['QuietHours'];
export type SchemaNotificationSettings = components['schemas']['NotificationSettings'];
export type SchemaBackupStatus = components['schemas']['BackupStatus'];
export type SchemaWebhook = components['schemas']['Webhook'];
export type SchemaWebhookAttempt = components['schemas']['WebhookAttempt'];
export type SchemaWebhookDelivery = components['schemas']['WebhookDelivery'];
export type SchemaBrand = components['schemas']['Brand'];
export type SchemaAttachment = components['schemas']['Attachment'];
export type SchemaMessageQuote = components['schemas']['MessageQuote'];
export type SchemaMessage = components['schemas']['Message'];
export type SchemaThread = components['schemas']['Thread'];
export type SchemaThreadMember = components['schemas']['ThreadMember'];
export type SchemaReviewedMessage = components['schemas']['ReviewedMessage'];
export type SchemaReviewedThread = components['schemas']['ReviewedThread'];
export type SchemaMessageReport = components['schemas']['MessageReport'];
export type SchemaMoney = components['schemas']['Money'];
export type SchemaMoneySettings = components['schemas']['MoneySettings'];
export type SchemaMoneyLine = components['schemas']['MoneyLine'];
export type SchemaRate = components['schemas']['Rate'];
export type SchemaManualLine = components['schemas']['ManualLine'];
export type SchemaMissingRate = components['schemas']['MissingRate'];
export type SchemaMissingRates = components['schemas']['MissingRates'];
export type SchemaPayStatement = components['schemas']['PayStatement'];
export type SchemaOpenPay = components['schemas']['OpenPay'];
export type SchemaPayment = components['schemas']['Payment'];
export type SchemaInvoice = components['schemas']['Invoice'];
export type SchemaInvoiceIssueOutcome = components['schemas']['InvoiceIssueOutcome'];
export type SchemaMoneyChoice = components['schemas']['MoneyChoice'];
export type SchemaAgedDebt = components['schemas']['AgedDebt'];
export type SchemaAgedDebtTotals = components['schemas']['AgedDebtTotals'];
export type SchemaAccountEntry = components['schemas']['AccountEntry'];
export type SchemaIncomeRow = components['schemas']['IncomeRow'];
export type SchemaWardOverview = components['schemas']['WardOverview'];
export type SchemaApiToken = components['schemas']['ApiToken'];
export type SchemaNewApiToken = components['schemas']['NewApiToken'];
export type SchemaMail = components['schemas']['Mail'];
export type SchemaRestError = components['schemas']['RestError'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
