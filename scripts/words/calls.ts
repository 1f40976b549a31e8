/** Finds the messages in a source file: the first argument of each call to `msg` or `t`. */
import { parse } from '@babel/parser';
import { isCallExpression, isIdentifier, isStringLiteral, traverseFast } from '@babel/types';

export interface Call {
  text: string;
  line: number;
  /** Where the literal stands, quotes included. */
  start: number;
  end: number;
}

const NAMES = ['msg', 't'];

export function messageCalls(file: string, code: string): Call[] {
  if (!/language\/(message|page)'/.test(code)) return [];
  const calls: Call[] = [];
  const tree = parse(code, {
    sourceType: 'module',
    plugins: file.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'],
  });
  traverseFast(tree, (node) => {
    if (!isCallExpression(node) || !isIdentifier(node.callee) || !NAMES.includes(node.callee.name)) return;
    const [first] = node.arguments;
    const line = node.loc?.start.line ?? 0;
    if (!isStringLiteral(first)) throw new Error(`${file}:${line}: a message must be one string literal.`);
    calls.push({ text: first.value, line, start: first.start ?? 0, end: first.end ?? 0 });
  });
  return calls;
}
