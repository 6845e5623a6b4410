import { groupBy } from '../collections';
import type { Thing } from '../logic/rulebook';
import type { Test } from '../logic/slots';
import type { Link } from './chart';
import { Fate, type Ledger, type Tally } from './ledger';

/** The links after which the hero may be unable to go back, in a game that begins with a tally. */
export function riskyLinks(ledger: Ledger, tally: Tally, start: number): Set<Link> {
  const { graph, chart } = ledger;
  const outlook = ledger.outlook(tally);
  const falls = new Set(
    chart.things.flatMap(({ does, on }) =>
      does.filter((each) => on === 'weight' || !ledger.raises(each)).map(({ slot }) => slot),
    ),
  );
  /** What must be so for a link, and stays so once it is. `?` stands for anything else. */
  const termsOf = ({ deed: { needs, barriers, blocks, unless } }: Link): string[] => {
    const termOf = (test: Test): string[] => {
      if (outlook.ofTest(test) === Fate.Always) return [];
      return [test.most < Infinity || falls.has(test.slot) ? '?' : `${test.slot}>=${test.least}`];
    };
    const shut = barriers.flatMap(({ bars, slot, needs }) =>
      bars === 'until-done'
        ? tally[slot]
          ? []
          : [`${slot}>=1`]
        : blocks.length > 0
          ? []
          : needs.flatMap(termOf),
    );
    return [...needs.flatMap(termOf), ...shut, ...(unless || blocks.length > 0 ? ['?'] : [])];
  };
  const terms = new Map(chart.links.map((link) => [link, link.isPlain ? [] : termsOf(link)]));
  const zones = graph.components(({ link }) => terms.get(link)!.length === 0);
  const between = groupBy(chart.links, ({ from, to }) => `${zones[from]} ${zones[to]}`);
  // To stand in a door, he must have opened it.
  const known = graph.into.map((edges, node) => {
    const ways = edges.filter(({ from }) => from !== node).map(({ link }) => terms.get(link)!);
    return node === start
      ? []
      : (ways[0] ?? []).filter((term) => ways.every((way) => way.includes(term)));
  });
  /** A gate that nothing beyond it can shut stays open for as long as he is there. */
  const staysOpen = ({ from, to }: Link, back: Link): boolean => {
    const [gate] = back.deed.barriers;
    const isSimple =
      back.deed.barriers.length === 1 &&
      back.deed.needs.length + back.deed.blocks.length === 0 &&
      !back.deed.unless;
    const isIn =
      gate?.bars === 'unless-needs' &&
      back.to === from &&
      from !== start &&
      graph.into[from]!.every(
        ({ link }) => link.deed.barriers.includes(gate) && link.deed.blocks.length === 0,
      );
    if (!isSimple || !isIn) return false;
    const beyond = graph.flood([to], (edge) => edge.to !== from);
    const sways = ({ does }: Thing): boolean =>
      does.some(({ slot }) => gate.needs.some((test) => test.slot === slot));
    const isNear = (link: Link): boolean =>
      beyond[link.from] === 1 || link.from === from || link.to === from;
    return !chart.links.some(
      (link) => isNear(link) && [...link.deed.fires, ...link.deed.plates].some(sways),
    );
  };
  const canGoBack = (link: Link): boolean => {
    const held = [...terms.get(link)!, ...known[link.from]!];
    const isOpen = (back: Link): boolean =>
      terms.get(back)!.every((term) => term !== '?' && held.includes(term)) ||
      staysOpen(link, back);
    return between.get(`${zones[link.to]} ${zones[link.from]}`)?.some(isOpen) === true;
  };
  return new Set(
    chart.links.filter((link) => zones[link.from] !== zones[link.to] && !canGoBack(link)),
  );
}
