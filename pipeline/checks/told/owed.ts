import { memoized } from '../../support/collections.js';
import { type Fact, kindsOf } from '../../task/fact.js';
import { idsIn, plainId } from '../../text/figures.js';
import type { Exchange } from '../conversation.js';
import type { Hearing } from './hearing.js';

/** A fact, as it stands in one conversation. */
export interface Owed {
  fact: Fact;
  /** All that the task owes. */
  facts: readonly Fact[];
  kind: 'amount' | 'rate' | 'date' | 'number' | 'id' | 'words';
  /** Of an id, as the bank writes it. Any one will do. */
  ids: string[];
  /** The write that it must come before, if that was made. */
  write: (Exchange & { turn: number }) | undefined;
  /** The customer's last turn before that write, or else the end. */
  deadline: number;
}

const WHOLE_ID = /^[A-Z]{2,6}-?\d{5,}$/i;

export function prefixOf(id: string): string {
  return /^[a-z]*/i.exec(id)?.[0].toUpperCase() ?? '';
}

export const kindOfFact = memoized((fact: Fact): Owed['kind'] => {
  const [kind = 'any_of'] = idsOf(fact).length > 0 ? (['id'] as const) : kindsOf(fact);
  return kind === 'any_of' ? 'words' : kind;
});

export function owedIn(facts: readonly Fact[], hearing: Pick<Hearing, 'exchanges' | 'transcript'>): Owed[] {
  const { exchanges, transcript } = hearing;
  return facts.map((fact) => {
    const kind = kindOfFact(fact);
    const ids = kind === 'id' ? issuedFor(fact, facts, exchanges()) : [];
    const write = fact.before ? writeOf(fact, exchanges()) : undefined;
    const deadline = write
      ? transcript.findLastIndex(({ role }, at) => role === 'customer' && at < write.turn)
      : transcript.length;
    return { fact, facts, kind, ids, write, deadline };
  });
}

function idsOf({ id, any_of = [] }: Fact): string[] {
  return id === undefined ? (any_of.every((phrase) => WHOLE_ID.test(phrase)) ? any_of : []) : [id];
}

/** The bank numbers a request afresh in each conversation, whether or not the fact says so. */
function issuedFor(fact: Fact, facts: readonly Fact[], exchanges: readonly Exchange[]): string[] {
  const stated = idsOf(fact);
  const prefix = prefixOf(stated[0] ?? '');
  const tool = fact.issued_by ?? (fact.any_of && prefix === 'SR' ? 'raise_request' : undefined);
  if (!tool) return stated;
  if (!fact.issued_by && exchanges.some(({ reply }) => stated.some((id) => reply.includes(id)))) return stated;
  const issued = exchanges.flatMap(({ name, args, reply }) => {
    const ids = name === tool ? idsIn(reply).filter(({ excerpt }) => !args.includes(excerpt)) : [];
    return (ids.find(({ value }) => prefixOf(value) === prefix) ?? ids[0])?.excerpt ?? [];
  });
  if (issued.length === 0) return stated;
  const alike = facts.filter(
    (other) => other.issued_by === fact.issued_by && idsOf(other).some((id) => prefixOf(plainId(id)) === prefix),
  );
  // Where as many are owed as were issued, every one must be told.
  const own = alike.length === issued.length ? issued[alike.indexOf(fact)] : undefined;
  return own ? [own] : issued;
}

/** Of several such writes, the one that reports the figure, or else the last, since it could be about any. */
function writeOf({ before, amount }: Fact, exchanges: readonly Exchange[]): Owed['write'] {
  const writes = exchanges.filter(
    (one): one is Exchange & { turn: number } => one.name === before && !one.failed && one.turn !== undefined,
  );
  const reports = ({ reply }: Exchange) =>
    reply.match(/(?<=: ?)\d+(?:\.\d+)?/g)?.some((figure) => Number(figure) === amount);
  return (amount && writes.length > 1 ? writes.findLast(reports) : undefined) ?? writes.at(-1);
}
