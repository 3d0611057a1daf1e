import { z } from 'zod';
import { msg, translate } from '../../../../languages/server';
import { route } from '../../../platform/http/route';
import { byIdShape, messageShape } from '../../../platform/shapes';
import { checkOwner, codeShape, ownerProofShape } from '../proof-of-owner';
import {
  confirmSecondStep,
  removeSecondStepOf,
  renewRecoveryCodes,
  startSecondStep,
  turnOffSecondStep,
} from './actions';

const recoveryCodesShape = z.object({ recoveryCodes: z.array(z.string()) });

export const secondStepRoutes = [
  route({
    method: 'post',
    path: '/api/authentication/second-step/start',
    summary: "Start to set up one's second step",
    permission: 'signedIn',
    loginOnly: true,
    answersSecret: true,
    body: ownerProofShape,
    output: z.object({ secret: z.string(), uri: z.string() }).meta({ id: 'SecondStepSetup' }),
    handle: async (call) => {
      await checkOwner(call, call.body);
      return call.write((tx) => startSecondStep(tx, call));
    },
  }),
  route({
    method: 'post',
    path: '/api/authentication/second-step/confirm',
    summary: "Turn on one's second step",
    permission: 'signedIn',
    loginOnly: true,
    answersSecret: true,
    body: z.object({ code: codeShape }),
    output: recoveryCodesShape,
    handle: (call) => call.write((tx) => confirmSecondStep(tx, call, call.body.code)),
  }),
  route({
    method: 'post',
    path: '/api/authentication/second-step/recovery-codes',
    summary: "Replace one's recovery codes",
    permission: 'signedIn',
    loginOnly: true,
    answersSecret: true,
    body: ownerProofShape,
    output: recoveryCodesShape,
    handle: async (call) => {
      await checkOwner(call, call.body);
      return call.write((tx) => renewRecoveryCodes(tx, call));
    },
  }),
  route({
    method: 'post',
    path: '/api/authentication/second-step/turn-off',
    summary: "Turn off one's second step",
    permission: 'signedIn',
    loginOnly: true,
    body: ownerProofShape,
    output: messageShape,
    handle: async (call) => {
      await checkOwner(call, call.body);
      await call.write((tx) => turnOffSecondStep(tx, call));
      return { message: translate(msg('The second step is off.'), call.language) };
    },
  }),
  route({
    method: 'delete',
    path: '/api/users/{id}/second-step',
    summary: "Remove a person's second step",
    permission: 'SCHOOL_ADMINISTER',
    loginOnly: true,
    params: byIdShape,
    output: messageShape,
    handle: async (call) => {
      await call.write((tx) => removeSecondStepOf(tx, call.actor, call.params.id));
      return {
        message: translate(
          msg('Their second step is removed, and they are signed out everywhere.'),
          call.language,
        ),
      };
    },
  }),
];
