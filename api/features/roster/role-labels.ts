import { msg, type Message } from '../../../languages/server';
import type { Role } from '../../platform/access/roles';

export const ROLE_LABELS: Record<Role, Message> = {
  ROOT_ADMIN: msg('Root admin'),
  ADMIN: msg('Admin'),
  ACADEMIC_HEAD: msg('Academic head'),
  COORDINATOR: msg('Coordinator'),
  ACCOUNTANT: msg('Accountant'),
  SUPER_TEACHER: msg('Super teacher'),
  TEACHER: msg('Teacher'),
  STUDENT: msg('Student'),
  GUARDIAN: msg('Guardian'),
  GUEST: msg('Guest'),
};
