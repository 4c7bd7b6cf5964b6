import fc from 'fast-check';

const VALUES = ['', '1', 'true', 'dumb', 'cat', 'a=b', 'é 😀\n'];
const ADDRESSES = [
  'db://u:p@h/d',
  'db://:p@h',
  'db://u@h',
  'db://h:1/a@b',
  'a://u:@h',
  'x?PassWord=p',
  'x;password=;',
  'é://é:é@é',
  'a://b c:d@e',
  'a://h?u:p@x',
];
const STRANGERS = [
  'PLAIN',
  '__proto__',
  'constructor',
  'ſ_TOKEN',
  'X_ſECRET',
  'A\nB_TOKEN',
  'ACME_KEY',
  'AWS_KEY',
  'ACME_PROXY',
];
const ENDINGS = ['', 'X', '_X', '_TOKEN', '_SECRET_X', '_PAT', '_ACCESS_KEY_ID', '_KEY'];

/** A lead with some of the names that go with it, and some of those that decide whether they do. */
function setPairs({ sets, countsAsUnset }) {
  const valued = (name) => fc.tuple(fc.constant(name), fc.constantFrom('1', '1', '', ...(countsAsUnset[name] ?? [])));
  const some = (names, maxLength) =>
    fc.shuffledSubarray([...new Set(names)], { maxLength: Math.min(maxLength, new Set(names).size) });
  return fc.constantFrom(...sets).chain(({ lead, names, rule: { drops } }) =>
    fc
      .tuple(
        some(names, 3),
        some(
          drops.flatMap((drop) => drop.ifPresent ?? []),
          2,
        ),
        some(
          drops.flatMap((drop) => drop.unlessSet ?? []),
          1,
        ),
      )
      .chain((groups) => fc.tuple(...[lead, ...groups.flat()].map(valued))),
  );
}

/** A block of git's settings with a harness's runs among the user's own. Some have a gap or a wrong count. */
function gitPairs({ gitConfig }) {
  const runs = gitConfig.flatMap(({ entries }) => [entries, entries, entries.slice(1)]);
  const settings = fc.array(fc.constantFrom(['user.name=A B'], ['core.editor='], ...runs), { maxLength: 3 });
  const marker = fc.constantFrom(...gitConfig.flatMap(({ rule }) => rule.drops[0].ifPresent));
  return fc
    .tuple(settings, marker, fc.nat(60), fc.constantFrom(0, 0, 0, 0, 1, -1))
    .map(([groups, beside, gap, miscount]) => {
      const slots = groups.flat().flatMap((setting, at) => {
        const [key, ...value] = setting.split('=');
        return [
          [`GIT_CONFIG_KEY_${at}`, key],
          [`GIT_CONFIG_VALUE_${at}`, value.join('=')],
        ];
      });
      return [
        [beside, '1'],
        ['GIT_CONFIG_COUNT', String(slots.length / 2 + miscount)],
        ...slots.filter((_, at) => at !== gap),
      ];
    });
}

/** Environments and options that lean towards the names on which a table's conditions turn. */
export function sanitizeQuestions(table) {
  const ruled = Object.entries(table.names).filter(([, { drops }]) => drops.length > 0);
  const conditions = ruled.flatMap(([name, { drops }]) =>
    drops
      .filter((drop) => drop.ifPresent || drop.unlessSet)
      .map((drop) => ({ name, others: drop.ifPresent ?? drop.unlessSet, values: drop.values ?? VALUES })),
  );
  const value = fc.constantFrom(...VALUES, ...VALUES, ...ADDRESSES, ...Object.values(table.countsAsUnset).flat());
  const name = fc.oneof(
    fc.constantFrom(...Object.keys(table.names)),
    fc.constantFrom(...ruled.map(([known]) => known)),
    fc.constantFrom(...STRANGERS),
    fc
      .tuple(fc.constantFrom('AWS', 'ACME', ...Object.keys(table.families)), fc.constantFrom(...ENDINGS))
      .map((parts) => parts.join('')),
  );
  const conditionalPairs = fc
    .constantFrom(...conditions)
    .chain((condition) =>
      fc.tuple(
        fc.tuple(fc.constant(condition.name), fc.constantFrom(...condition.values)),
        fc.tuple(fc.constantFrom(...condition.others), value),
      ),
    );
  const respelt = fc
    .oneof(fc.tuple(fc.tuple(name, value)), conditionalPairs)
    .chain((pairs) =>
      fc.tuple(
        ...pairs.map(([one, its]) => fc.tuple(fc.constantFrom(one, one, one, one.toLowerCase()), fc.constant(its))),
      ),
    );
  // Respelt name by name, a long block would hardly ever be whole.
  const groups = [
    { arbitrary: respelt, weight: 10 },
    ...(table.sets.length > 0 ? [{ arbitrary: setPairs(table), weight: 1 }] : []),
    ...(table.gitConfig.length > 0 ? [{ arbitrary: gitPairs(table), weight: 1 }] : []),
  ];
  const pairs = (maxLength) => fc.array(fc.oneof(...groups), { maxLength }).map((lists) => [...new Map(lists.flat())]);
  return fc.record({
    env: pairs(10),
    // Go's `Set` is a map, which it applies in sorted order.
    set: pairs(2).map((list) =>
      list.sort((a, b) => Buffer.compare(Buffer.from(a.join('=')), Buffer.from(b.join('=')))),
    ),
    agent: fc.constantFrom(undefined, ...table.agents),
    policies: fc.subarray(['strict', 'subscription', 'residue']),
    platform: fc.constantFrom('linux', 'darwin', 'win32'),
  });
}

/** The same with `keep` and `drop`, whose items are mostly names of the environment, or their beginnings. */
export function overrideQuestions(table) {
  return sanitizeQuestions(table).chain((question) => {
    const names = [...question.env, ...question.set].map(([name]) => name).filter((name) => !/[*=, ]/.test(name));
    const name = fc.constantFrom('ABSENT', ...names, ...names);
    const item = fc.oneof(
      { arbitrary: name, weight: 6 },
      { arbitrary: name.map((one) => one.toLowerCase()), weight: 1 },
      { arbitrary: fc.tuple(name, fc.nat(20)).map(([one, length]) => `${one.slice(0, length)}*`), weight: 3 },
    );
    const lists = fc.record({ keep: fc.array(item, { maxLength: 2 }), drop: fc.array(item, { maxLength: 3 }) });
    return lists.map((chosen) => ({ ...question, ...chosen }));
  });
}
