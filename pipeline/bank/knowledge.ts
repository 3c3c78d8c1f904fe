import { z } from 'zod';
import { compareText, entryOf, memoized } from '../support/collections.js';
import { parseJson } from '../support/json-file.js';
import { validated } from '../support/problems.js';
import { remembered } from '../support/remembered.js';

const PROVENANCE_FILE = 'provenance.json';
const MAX_SECTION_LENGTH = 1200;
const DEFAULT_RESULTS = 3;
const BASE_SCORE = 0.5;

const provenanceSchema = z.array(
  z.looseObject({ topic: z.string(), urls: z.array(z.string()).nullish(), retrieved: z.string().nullish() }),
);

export interface Section {
  /** The document's file name, without `.md`. */
  topic: string;
  title: string;
  label: string;
  text: string;
  sourceUrl: string;
  sourceDate: string;
  /** What a query is matched against. */
  searchText: string;
}

export type KnowledgeBase = readonly Section[];

/** `files` maps the names in a `kb/` folder to their text. `folder` is only for messages. */
export function parseKnowledgeBase(files: Readonly<Record<string, string>>, folder = 'kb'): KnowledgeBase {
  const provenanceFile = `${folder}/${PROVENANCE_FILE}`;
  const sources = validated(
    provenanceSchema,
    parseJson(files[PROVENANCE_FILE] ?? '[]', provenanceFile),
    provenanceFile,
  );
  return Object.entries(files)
    .filter(([name]) => name.endsWith('.md'))
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([name, markdown]) => {
      const topic = name.slice(0, -'.md'.length);
      const source = sources.find((entry) => entry.topic === topic);
      const document = {
        topic,
        title: titleOf(markdown, topic),
        sourceUrl: source?.urls?.[0] ?? `kb/${name}`,
        sourceDate: source?.retrieved ?? '',
      };
      return sectionsOf(markdown).map((section) => ({ ...document, ...section }));
    });
}

function titleOf(markdown: string, topic: string): string {
  const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase();
  return /^#\s+(.*)/.exec(markdown)?.[1]?.trim() ?? topic.replaceAll('_', ' ').replace(/\p{L}+/gu, capitalised);
}

function sectionsOf(markdown: string) {
  return markdown
    .split(/\n##\s+/)
    .slice(1)
    .map((block) => {
      const [heading = '', ...lines] = block.split('\n');
      const label = heading.trim();
      const text = [...lines.join('\n').trim()].slice(0, MAX_SECTION_LENGTH).join('');
      return { label, text, searchText: `${label} ${text}`.toLowerCase() };
    })
    .filter(({ text }) => text !== '');
}

const WORD = /[a-z0-9]+/g;

/** The places of the sections that hold a token. It lies within one word, and a book has far fewer words than text. */
const holdersIn = memoized((knowledge: KnowledgeBase) => {
  const placesOf = new Map<string, number[]>();
  for (const [at, { searchText }] of knowledge.entries())
    for (const word of new Set(searchText.match(WORD))) entryOf(placesOf, word, () => []).push(at);
  const words = [...placesOf.keys()];
  return remembered(
    (token) => new Set(words.filter((word) => word.includes(token)).flatMap((word) => placesOf.get(word) ?? [])),
  );
});

type Narrowing = { category?: string | null; count?: number | null };
type Results = readonly { section: Section; score: number }[];

/** A chain is replayed many times, and ranking a large book costs more than all its other calls together. */
const REMEMBERED_SEARCHES = 5000;
const resultsIn = memoized((_: KnowledgeBase) => new Map<string, Results>());

export function searchKnowledge(knowledge: KnowledgeBase, query: string, narrowing: Narrowing = {}): Results {
  const [known, key] = [resultsIn(knowledge), JSON.stringify([query, narrowing.category, narrowing.count])];
  if (known.size >= REMEMBERED_SEARCHES) known.clear();
  const results = known.get(key) ?? rank(knowledge, query, narrowing);
  known.set(key, results);
  return results;
}

function rank(knowledge: KnowledgeBase, query: string, { category, count }: Narrowing): Results {
  const tokens = query.toLowerCase().match(WORD) ?? [];
  const hits = new Array<number>(knowledge.length).fill(0);
  for (const places of tokens.map(holdersIn(knowledge))) for (const at of places) hits[at] = (hits[at] ?? 0) + 1;
  const all = knowledge.map((section, at) => ({ section, found: hits[at] ?? 0 }));
  const wanted = category?.trim().toLowerCase() ?? '';
  const inCategory = wanted ? all.filter(({ section }) => section.title.toLowerCase().includes(wanted)) : all;
  const searched = inCategory.length > 0 ? inCategory : all;
  const ranked = searched.sort((a, b) => b.found - a.found);
  const limit = count || DEFAULT_RESULTS;
  const best = ranked.filter(({ found }) => found > 0).slice(0, limit);
  const shown = best.length > 0 ? best : ranked.slice(0, Math.min(DEFAULT_RESULTS, limit));
  return shown.map(({ section, found }) => ({
    section,
    score: Number((BASE_SCORE + 0.4 * (found / (tokens.length || 1))).toFixed(4)),
  }));
}
