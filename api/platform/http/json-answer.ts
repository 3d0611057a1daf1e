import type { Response } from 'express';
import { z } from 'zod';
import { chunksOf } from '../chunks';
import { mapYielding } from '../map-yielding';

/** A longer list is checked and written in parts, between which other requests are served. */
const ROWS_PER_PART = 200;

function isLongList(answer: unknown): answer is unknown[] {
  return Array.isArray(answer) && answer.length > ROWS_PER_PART;
}

/** Leaves out whatever the shape does not name. */
export async function parseAnswer(shape: z.ZodType, answer: unknown): Promise<unknown> {
  if (!(shape instanceof z.ZodArray) || !isLongList(answer)) return shape.parse(answer);
  const parts = await mapYielding(chunksOf(answer, ROWS_PER_PART), (rows) => shape.parse(rows));
  return parts.flat();
}

export async function sendJson(response: Response, answer: unknown): Promise<void> {
  if (!isLongList(answer)) {
    response.json(answer);
    return;
  }
  response.type('json');
  await mapYielding(chunksOf(answer, ROWS_PER_PART).entries(), ([index, rows]) => {
    const withoutBrackets = JSON.stringify(rows).slice(1, -1);
    response.write(Buffer.from(`${index === 0 ? '[' : ','}${withoutBrackets}`));
  });
  response.end(']');
}
