import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { catalogKey } from '../../languages/translator';
import { root } from '../lib/run.js';
import { sourceFaults } from './faults';

const MARKERS = ['t', 'rich', 'msg'];

export interface SourceMessage {
  english: string;
  context?: string;
  files: Set<string>;
}

/** Every message in some folders and files, by its key. What is wrong with a call goes to `report`. */
export function findMessages(places: string[], report: (fault: string) => void): Map<string, SourceMessage> {
  const messages = new Map<string, SourceMessage>();
  for (const file of places.flatMap((place) => (place.endsWith('.ts') ? place : sourcesIn(place)))) {
    for (const call of markedCalls(file)) {
      const [first, second] = call.arguments;
      if (!first || !ts.isStringLiteralLike(first)) {
        report(`${file}: the first argument must be a plain string, in ${call.getText()}`);
        continue;
      }
      const given = second && ts.isObjectLiteralExpression(second) ? [...second.properties] : [];
      // Values that are spread, or held in a variable, cannot be read here.
      if (!second || (given.length > 0 && given.every(({ name }) => name))) {
        const names = given.map(({ name }) => name?.getText());
        for (const fault of sourceFaults(first.text, names)) report(`${file}: "${first.text}" ${fault}`);
      }
      const context = contextIn(given);
      const key = catalogKey(first.text, context);
      const message = messages.get(key) ?? { english: first.text, context, files: new Set() };
      messages.set(key, message);
      message.files.add(file);
    }
  }
  return messages;
}

function sourcesIn(folder: string): string[] {
  return readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((file) => `${folder}/${file.replaceAll(path.sep, '/')}`)
    .filter((file) => /(?<!\.generated)\.tsx?$/.test(file) && !/node_modules|^web\/language\/rich/.test(file))
    .sort();
}

function markedCalls(file: string): ts.CallExpression[] {
  const calls: ts.CallExpression[] = [];
  function visit(node: ts.Node): void {
    if (
      ts.isCallExpression(node) &&
      ts.isIdentifier(node.expression) &&
      MARKERS.includes(node.expression.text)
    ) {
      calls.push(node);
    }
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(file, readFileSync(path.join(root, file), 'utf8'), ts.ScriptTarget.Latest, true));
  return calls;
}

function contextIn(properties: ts.ObjectLiteralElementLike[]): string | undefined {
  const value = properties
    .filter(ts.isPropertyAssignment)
    .find(({ name }) => name.getText() === 'context')?.initializer;
  return value && ts.isStringLiteralLike(value) ? value.text : undefined;
}
