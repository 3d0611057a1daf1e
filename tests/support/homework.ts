import { ok, type Client } from './client';
import type { HasId } from './replies';
import { watchLive } from './watch';

const SAMPLE_FILE = Buffer.from('A sample file');

export function uploadWorksheet(by: Client, summary: HasId, name = 'worksheet.txt', bytes = SAMPLE_FILE) {
  return by.post(`/api/classes/summaries/worksheets?summaryId=${summary.id}&name=${name}`, bytes);
}

export function uploadWork(
  by: Client,
  summary: HasId,
  student: HasId,
  name = 'work.txt',
  bytes = SAMPLE_FILE,
) {
  return by.post(`/api/homework/files?summaryId=${summary.id}&studentId=${student.id}&name=${name}`, bytes);
}

export function handIn(
  by: Client,
  summary: HasId,
  student: HasId,
  work: object = { text: 'A sample answer' },
) {
  return by.put('/api/homework/hand-ins', { summaryId: summary.id, studentId: student.id, ...work });
}

export function returnWork(by: Client, work: HasId, body: object = { feedback: 'Sample feedback' }) {
  return by.post(`/api/homework/hand-ins/${work.id}/return`, body);
}

export async function homeworkOf(reader: Client, filter: Record<string, string> = {}) {
  return (await ok(reader.get(`/api/homework?${new URLSearchParams(filter)}`))).nodes;
}

export function watchRecords(viewer: Client) {
  return watchLive(viewer, 'subscription { recordEvents { __typename ... on RecordsChanged { kind ids } } }');
}
