import { type ASTNode, ParseError } from '@marcbachmann/cel-js';
import { messageOf } from '../support/errors.js';

/** A fault at a place within an expression or a text. */
export class ExpressionError extends Error {
  constructor(
    message: string,
    readonly offset = 0,
  ) {
    super(message);
  }
}

function nodesAmong(part: unknown): ASTNode[] {
  if (Array.isArray(part)) return part.flatMap(nodesAmong);
  return typeof part === 'object' && part !== null && 'op' in part ? [part as ASTNode] : [];
}

/** A node and everything below it. */
export function nodesOf(node: ASTNode): ASTNode[] {
  return [node, ...nodesAmong(node.args).flatMap(nodesOf)];
}

export const COMPREHENSIONS = ['filter', 'map', 'exists', 'exists_one', 'all'];

/** The names that an expression takes from its scope. */
export function freeNamesOf(node: ASTNode): string[] {
  if (node.op === 'id') return [node.args];
  if (node.op !== 'rcall' || !COMPREHENSIONS.includes(node.args[0])) return nodesAmong(node.args).flatMap(freeNamesOf);
  const [, list, [variable, ...body]] = node.args;
  return [...freeNamesOf(list), ...body.flatMap(freeNamesOf).filter((name) => name !== variable?.args)];
}

/** Where the name of a field, function or method starts. */
export function offsetOfName(node: ASTNode): number {
  if (node.op === 'rcall') return Math.max(node.input.indexOf(node.args[0], node.args[1].end), node.start);
  return node.op === '.' ? node.end - node.args[1].length : node.start;
}

const HABITS: [atFault: RegExp, remedy: string][] = [
  [/^\$\{/, 'Leave out the "${" and "}": this is an expression already.'],
  [/^=/, 'Did you mean "=="?'],
  [/^(and\b|&)/i, 'Did you mean "&&"?'],
  [/^(or\b|\|)/i, 'Did you mean "||"?'],
  [/^[“”‘’]/, 'Use straight quotes.'],
  [/^[a-z]/i, 'If this is text and not an expression, write it as a list: [some text].'],
];

/** Words an error of the CEL library, which knows nothing of family files. */
export function expressionErrorOf(error: unknown, expression: string): ExpressionError {
  if (error instanceof ExpressionError) return error;
  const { range, code, summary = messageOf(error) } = error as Partial<ParseError>;
  const offset = range?.start ?? 0;
  if (code === 'limit_exceeded') {
    return new ExpressionError(
      'this expression is too long or too deeply nested. Split it over several bindings.',
      offset,
    );
  }
  if (code === 'no_such_key') {
    const field = summary.replace('No such key: ', '');
    return new ExpressionError(
      `"${field}" is not there for this customer. Check the name, or test for it with has().`,
      offset,
    );
  }
  if (!(error instanceof ParseError)) return new ExpressionError(`${summary}.`, offset);
  const rest = expression.slice(offset).trim();
  if (rest === '')
    return new ExpressionError('the expression ends too early. Complete it, and check the brackets.', offset);
  const remedy = HABITS.find(([atFault]) => atFault.test(rest))?.[1] ?? 'Check the quotes and brackets.';
  return new ExpressionError(`the expression cannot be read from "${rest.slice(0, 20)}" on. ${remedy}`, offset);
}
