import { escapeRegExp } from 'es-toolkit/string';
import type { Finding } from '../../task/finding.js';
import type { Task } from '../../task/task.js';
import { marked, type Span, span, type Tone } from '../spans.js';
import type { Part, Section } from './section.js';

export function scriptSections({ script }: Task, findings: readonly Finding[]): Section[] {
  const excerpts = excerptsOf(findings, script.opening);
  const section = (part: Part, text: string, tone?: Tone): Section => ({
    part,
    rows: text === '' ? [] : [{ text: withMarks(text, excerpts, tone) }],
  });
  const steps = script.steps.map((step, at) => ({
    lead: [span(`${at + 1}. `, 'faint')],
    text: withMarks(step, excerpts),
    // The last step, which ends the conversation, is much the same in every task.
    isMinor: at > 0 && at === script.steps.length - 1,
  }));
  return [
    section('Persona', script.persona),
    section('Reason', script.reason),
    section('Opening', script.opening ?? '', 'strong'),
    section('Knows', script.facts.join(' ')),
    section('Unsure', script.unknown.join(' ')),
    { part: 'Steps', rows: steps },
  ];
}

export function caseSection(task: Task, findings: readonly Finding[]): Section {
  const purpose = withMarks(task.purpose, excerptsOf(findings, task.script.opening), 'faint');
  if (task.case === undefined) return { part: 'Purpose', rows: task.purpose === '' ? [] : [{ text: purpose }] };
  return { part: 'Case', rows: [{ text: [span(task.case, 'strong'), span(' · ', 'faint'), ...purpose] }] };
}

function excerptsOf(findings: readonly Finding[], opening: string | null): string[] {
  return findings.flatMap(({ filter, excerpt }) => excerpt || (filter === 'openings' && opening) || []);
}

function withMarks(text: string, excerpts: readonly string[], tone?: Tone): Span[] {
  const present = excerpts.filter((excerpt) => text.includes(excerpt)).sort((a, b) => b.length - a.length);
  if (present.length === 0) return [span(text, tone)];
  const pattern = new RegExp(`(${present.map(escapeRegExp).join('|')})`);
  return text.split(pattern).map((piece, at) => (at % 2 === 1 ? marked(piece) : span(piece, tone)));
}
