import type { Node } from '../parse/syntax.js';
import type { TermWriter } from '../term-writer.js';
import type { Term } from '../terms.js';

interface Binding {
  variable: Term;
  depth: number;
  shadowed: Binding | undefined;
}

/** Which variable each name means at the walk's present position. Minified code reuses a few names everywhere. */
export class Scopes {
  private readonly visible = new Map<string, Binding | undefined>();
  private readonly declared: string[] = [];
  /** For each open scope, where its names start in `declared`. */
  private readonly starts: number[] = [];

  constructor(private readonly terms: TermWriter) {}

  enter(): void {
    this.starts.push(this.declared.length);
  }

  leave(): void {
    const start = this.starts.pop() as number;
    while (this.declared.length > start) {
      const name = this.declared.pop() as string;
      this.visible.set(name, this.visible.get(name)?.shadowed);
    }
  }

  find(name: string): Term | undefined {
    return this.visible.get(name)?.variable;
  }

  names(): readonly string[] {
    return this.declared;
  }

  declare(name: string): Term {
    const shadowed = this.visible.get(name);
    if (shadowed?.depth === this.starts.length) return shadowed.variable;
    const variable = this.terms.variable();
    this.visible.set(name, { variable, depth: this.starts.length, shadowed });
    this.declared.push(name);
    return variable;
  }

  declarePattern(pattern: Node | null | undefined): void {
    switch (pattern?.type) {
      case 'Identifier':
        this.declare(pattern.name);
        break;
      case 'AssignmentPattern':
        this.declarePattern(pattern.left);
        break;
      case 'RestElement':
        this.declarePattern(pattern.argument);
        break;
      case 'Property':
        this.declarePattern(pattern.value);
        break;
      case 'ObjectPattern':
        for (const property of pattern.properties) this.declarePattern(property);
        break;
      case 'ArrayPattern':
        for (const element of pattern.elements) this.declarePattern(element);
        break;
    }
  }

  /** What a statement declares in the block that holds it. */
  declareLexical(statement: Node | null | undefined): void {
    switch (statement?.type) {
      case 'VariableDeclaration':
        if (statement.kind !== 'var') for (const { id } of statement.declarations) this.declarePattern(id);
        break;
      case 'FunctionDeclaration':
      case 'ClassDeclaration':
        this.declarePattern(statement.id);
        break;
      case 'ImportDeclaration':
        for (const { local } of statement.specifiers) this.declare(local.name);
        break;
      case 'ExportNamedDeclaration':
      case 'ExportDefaultDeclaration':
        this.declareLexical(statement.declaration);
        break;
    }
  }

  /** Every `var` in a statement, which belongs to the enclosing function. */
  hoist(statement: Node | null | undefined): void {
    switch (statement?.type) {
      case 'VariableDeclaration':
        if (statement.kind === 'var') for (const { id } of statement.declarations) this.declarePattern(id);
        break;
      case 'Program':
      case 'StaticBlock':
      case 'BlockStatement':
        for (const inner of statement.body) this.hoist(inner);
        break;
      case 'IfStatement':
        this.hoist(statement.consequent);
        this.hoist(statement.alternate);
        break;
      case 'ForStatement':
        this.hoist(statement.init);
        this.hoist(statement.body);
        break;
      case 'ForInStatement':
      case 'ForOfStatement':
        this.hoist(statement.left);
        this.hoist(statement.body);
        break;
      case 'WhileStatement':
      case 'DoWhileStatement':
      case 'LabeledStatement':
      case 'WithStatement':
        this.hoist(statement.body);
        break;
      case 'TryStatement':
        this.hoist(statement.block);
        this.hoist(statement.handler?.body);
        this.hoist(statement.finalizer);
        break;
      case 'SwitchStatement':
        for (const { consequent } of statement.cases) for (const inner of consequent) this.hoist(inner);
        break;
      case 'ExportNamedDeclaration':
        this.hoist(statement.declaration);
        break;
    }
  }
}
