import type { ASTNode } from '@marcbachmann/cel-js';
import { own } from '../../support/json.js';
import { compile } from '../expression.js';
import { nearMiss, suggestion } from '../suggest.js';
import { COMPREHENSIONS, ExpressionError, expressionErrorOf, offsetOfName } from '../syntax.js';
import {
  ANY,
  BOOL,
  itemOf,
  KIND_NAMES,
  listOf,
  mayBe,
  NUMBER,
  type Shape,
  type Shapes,
  shapeOfValue,
  TEXT,
  unionOf,
} from './shape.js';
import { misfit, resultOf } from './signatures.js';

/**
 * The shape of an expression's value, and all that is wrong with it. The library's own checker stops at the first
 * fault, and knows neither the values of a status nor what `latest` passes through.
 */
export function inferShape(expression: string, names: Shapes): { shape: Shape; faults: ExpressionError[] } {
  try {
    const { program } = compile(expression);
    const inference = new Inference();
    const shape = inference.of(program.ast, names);
    // A few rules are CEL's alone, such as that both branches of "? :" have one type.
    const error = inference.faults.length === 0 && program.check().error;
    return { shape, faults: error ? [expressionErrorOf(error, expression)] : inference.faults };
  } catch (error) {
    return { shape: ANY, faults: [expressionErrorOf(error, expression)] };
  }
}

class Inference {
  readonly faults: ExpressionError[] = [];

  of(node: ASTNode, names: Shapes): Shape {
    const of = (inner: ASTNode) => this.of(inner, names);
    switch (node.op) {
      case 'value':
        return node.args === null ? { kind: 'null' } : shapeOfValue(node.args);
      case 'id':
        return own(names, node.args) ?? this.#unknownName(node, node.args, names);
      case '.':
        return this.#field(node, of(node.args[0]), node.args[1]);
      case '[]':
        return this.#element(node, of(node.args[0]), node.args[1], names);
      case 'list':
        return listOf(node.args.map(of));
      case 'map': {
        const fields = node.args.map(([key, value]) => [key.op === 'value' ? key.args : of(key).kind, of(value)]);
        return {
          kind: 'record',
          fields: Object.fromEntries(fields),
          open: node.args.some(([{ op }]) => op !== 'value'),
        };
      }
      case 'call':
        return node.args[0] === 'has'
          ? this.#has(node.args[1], names)
          : this.#call(node, node.args[0], node.args[1].map(of));
      case 'rcall': {
        const [name, receiver, args] = node.args;
        if (COMPREHENSIONS.includes(name)) return this.#comprehension(node, name, of(receiver), args, names);
        return this.#call(node, name, [receiver, ...args].map(of));
      }
      case '?:':
        this.#condition(node.args[0], names);
        return unionOf([of(node.args[1]), of(node.args[2])]);
      case '!_':
        return this.#condition(node.args, names);
      case '&&':
      case '||':
        this.#condition(node.args[0], names);
        return this.#condition(node.args[1], names);
      case '-_':
        return this.#operator(node, '-', NUMBER, of(node.args));
      case '.?':
      case '[?]':
        return ANY;
      default:
        return this.#operator(node, node.op, of(node.args[0]), of(node.args[1]));
    }
  }

  #fail(node: ASTNode, message: string, shape = ANY): Shape {
    this.faults.push(new ExpressionError(message, offsetOfName(node)));
    return shape;
  }

  #unknownName(node: ASTNode, name: string, names: Shapes): Shape {
    const remedy =
      nearMiss(name, Object.keys(names)) || ' Bind it on an earlier line or, if it is text, put it in quotes.';
    return this.#fail(node, `there is no name "${name}" here.${remedy}`);
  }

  #field(node: ASTNode, owner: Shape, name: string): Shape {
    if (owner.kind === 'list')
      return this.#fail(node, `a list has no field "${name}". Bind one of its items, or use size() or [0].`);
    if (owner.kind !== 'record')
      return mayBe(owner) ? ANY : this.#fail(node, `${KIND_NAMES[owner.kind]} has no field "${name}".`);
    const field = own(owner.fields, name);
    if (field) return field;
    const known = Object.keys(owner.fields);
    if (owner.open && !nearMiss(name, known)) return ANY;
    return this.#fail(node, `there is no field "${name}".${suggestion(name, known, 'Fields')}`);
  }

  #element(node: ASTNode, owner: Shape, key: ASTNode, names: Shapes): Shape {
    const index = this.of(key, names);
    if (owner.kind === 'list' && mayBe(index, 'number')) return itemOf(owner);
    if (key.op === 'value' && typeof key.args === 'string') return this.#field(key, owner, key.args);
    if (owner.kind === 'record') return owner.open ? ANY : unionOf(Object.values(owner.fields).map(unwritten));
    return mayBe(owner)
      ? ANY
      : this.#fail(node, `${KIND_NAMES[owner.kind]} cannot be indexed with ${KIND_NAMES[index.kind]}.`);
  }

  #has(args: readonly ASTNode[], names: Shapes): Shape {
    for (const argument of args) this.of(argument, names);
    return BOOL;
  }

  #call(node: ASTNode, name: string, given: readonly Shape[]): Shape {
    const result = resultOf(name, node.op === 'rcall', given);
    return typeof result === 'string' ? this.#fail(node, result) : result;
  }

  #comprehension(node: ASTNode, name: string, range: Shape, [variable, ...body]: ASTNode[], names: Shapes): Shape {
    const last = body.at(-1);
    if (variable?.op !== 'id' || !last)
      return this.#fail(node, `name each item first, as in ${name}(x, x.amount > 0).`);
    if (!mayBe(range, 'list', 'record'))
      this.#fail(node, `${name} goes through a list, but this is ${KIND_NAMES[range.kind]}.`);
    const item = range.kind === 'record' ? TEXT : unwritten(itemOf(range));
    const inner = { ...names, [variable.args]: item };
    for (const test of name === 'map' ? body.slice(0, -1) : body) this.#condition(test, inner);
    if (name === 'map') return listOf([this.of(last, inner)]);
    return name === 'filter' ? listOf([item]) : BOOL;
  }

  #condition(node: ASTNode, names: Shapes): Shape {
    const shape = this.of(node, names);
    if (mayBe(shape, 'bool')) return BOOL;
    return this.#fail(node, `this is ${KIND_NAMES[shape.kind]}, not true or false. Compare it with something.`, BOOL);
  }

  #operator(node: ASTNode, symbol: string, left: Shape, right: Shape): Shape {
    const clash = (remedy = '') =>
      this.#fail(node, `"${symbol}" does not work on ${KIND_NAMES[left.kind]} and ${KIND_NAMES[right.kind]}.${remedy}`);
    const areAlike = (a: Shape, b: Shape) => mayBe(a, b.kind) || mayBe(b, a.kind);
    if (symbol === '==' || symbol === '!=' || symbol === 'in') {
      const other = symbol === 'in' ? itemOf(right) : right;
      if (symbol === 'in' && !mayBe(right, 'list', 'record')) clash(' For text, use contains().');
      else if (!areAlike(left, other)) clash();
      else if (Array.isArray(node.args)) this.#neverEqual(node.args as ASTNode[], left, other);
      return BOOL;
    }
    if (/^[<>]/.test(symbol)) {
      if (!areAlike(left, right) || !mayBe(left, 'number', 'text')) clash();
      return BOOL;
    }
    if (symbol !== '+') {
      if (!mayBe(left, 'number') || !mayBe(right, 'number')) clash(' For dates, use days_between() or add_days().');
      return NUMBER;
    }
    if (!areAlike(left, right) || !mayBe(left, 'number', 'text', 'list')) {
      return clash(' Use string() to make text of a number, or add_days() for a date.');
    }
    const sum = unionOf([left, right]);
    return sum.kind === 'text' ? TEXT : sum;
  }

  /** Catches `status == "ACTVE"`, which is simply false when it runs. */
  #neverEqual([first, second]: ASTNode[], left: Shape, right: Shape): void {
    const isLiteral = (node?: ASTNode) =>
      node?.op === 'value' || (node?.op === 'list' && node.args.every(({ op }) => op === 'value'));
    const [literal, message] = isLiteral(second)
      ? [second, misfit(right, left)]
      : [first, isLiteral(first) && misfit(left, right)];
    if (literal && message) this.#fail(literal, message);
  }
}

/** After a filter or a look-up, some of the written values may never occur. */
function unwritten(shape: Shape): Shape {
  return shape.kind === 'text' ? { ...shape, written: false } : shape;
}
