import { allows, fire, perform, weigh, type Deed } from '../logic/deeds';
import { Rulebook, sameFloor, type Spot, type Thing } from '../logic/rulebook';
import { fieldOf } from '../logic/rules';
import { holds, passes, Slots, type Values } from '../logic/slots';
import { clamp } from '../math/numbers';
import { builtInNames, COINS, MOST_AMOUNT, type Condition } from '../world/condition';
import { kindOf } from '../world/kinds';
import type { Settings } from '../world/settings';
import type { WorldSource } from '../world/source';
import { variableLabel, variableNamed } from '../world/variables';
import type { GameEvent, Message, SavedGame } from './state';

function eventOf({ on, wins, behaviour }: Thing): GameEvent['type'] {
  if (wins) return 'won';
  if (behaviour === 'door' || behaviour === 'chest') return 'opened';
  if (behaviour === 'key' || behaviour === 'pickup' || behaviour === 'item') return 'took';
  return on === 'use' ? 'used' : on === 'death' ? 'killed' : 'entered';
}

/** Such as "a small key" or "3 coins". Only what a player can see that he holds is named. */
function wordsFor(settings: Settings, name: string, count: number): string[] {
  if (count < 1 || !(variableNamed(settings, name)?.item ?? builtInNames(settings).includes(name)))
    return [];
  const label = name === COINS ? 'coin' : variableLabel(name, settings);
  if (count > 1) return [`${count} ${label.replace(/s?$/, 's')}`];
  return [`${/s$/.test(label) ? 'the' : /^[aeiou]/i.test(label) ? 'an' : 'a'} ${label}`];
}

/** What a player has done in a game, kept by the same rules that the prover searches. */
export class Progress {
  readonly values: Values = [];
  /** Counts the changes to the values, and to the rules. */
  revision = 0;
  book!: Rulebook;
  /** The cell that the rules take the hero to be on. */
  spot!: Spot;
  checkpoint?: string;
  events: GameEvent[] = [];
  /** It shows until the hero walks away from where he read it. */
  message?: Message & { readonly at: Spot };
  private readonly slots = new Slots();
  private floors?: WorldSource['floors'];

  /** `onFired` is told of each thing that is set off. */
  constructor(
    private readonly onFired: (thing: Thing) => void,
    saved?: SavedGame,
  ) {
    this.checkpoint = saved?.checkpoint;
    for (const [name, value] of Object.entries(saved?.progress ?? {}))
      this.put(this.slots.of(name), value);
  }

  get saved(): SavedGame['progress'] {
    const entries = this.slots.names.map((name, slot) => [name, this.values[slot] ?? 0] as const);
    return Object.fromEntries(entries.filter(([, value]) => value !== 0));
  }

  /** The project's variables, and any other that has been given, as they are in the hero's map. */
  get variables(): Record<string, number> {
    const { settings } = this.book;
    const builtIn = builtInNames(settings);
    const given = Object.keys(this.saved).filter(
      (name) => !/[#@]/.test(name) && !builtIn.includes(name),
    );
    const names = [...(settings.variables ?? []).map(({ name }) => name), ...given];
    return Object.fromEntries(names.map((name) => [name, this.amount(name)]));
  }

  /** Takes in edits. Returns whether the rules are new. */
  follow(world: WorldSource): boolean {
    const { entities, settings, floors } = world;
    if (
      entities === this.book?.entities &&
      settings === this.book.settings &&
      floors === this.floors
    )
      return false;
    this.floors = floors;
    this.book = new Rulebook(world, this.slots);
    this.revision++;
    return true;
  }

  amount(name: string): number {
    return this.values[this.book.slotOf(name, this.spot.map)] ?? 0;
  }

  set(name: string, value: number): void {
    this.put(this.book.slotOf(name, this.spot.map), value);
  }

  holds(condition: Condition): boolean {
    return holds(this.values, this.book.testsOf(condition, this.spot.map));
  }

  /** Has an entity begin again, as when it is moved in the editor. */
  forget(thing: Thing | undefined): void {
    if (thing?.on === 'weight') weigh(this.values, thing, { ...thing.home, z: NaN }, []);
    if (thing && thing.slot >= 0) this.put(thing.slot, 0);
  }

  /** Puts the hero on a cell with nothing set off, but for the plates. */
  standOn(spot: Spot): void {
    this.spot = spot;
    for (const plate of this.book.thingsPlaying('plate'))
      weigh(this.values, plate, spot, this.book.thingsOn(plate.home).blocks);
    this.revision++;
  }

  /** Does a deed if the rules allow it, and says whether they did. */
  attempt(deed: Deed | undefined): deed is Deed {
    if (!deed || !allows(this.values, deed)) return false;
    const fired = perform(this.values, deed);
    const { message } = this;
    const { to } = deed;
    if (
      message &&
      (!sameFloor(message.at, to) ||
        Math.abs(message.at.x - to.x) + Math.abs(message.at.y - to.y) > 1)
    )
      this.message = undefined;
    this.spot = to;
    if (fired.length + deed.writes.length + deed.plates.length > 0) this.revision++;
    for (const thing of fired) this.tell(thing);
    return true;
  }

  fire(thing: Thing): void {
    fire(this.values, thing);
    this.revision++;
    this.tell(thing);
  }

  /** Says what a thing lacks. */
  refuse({ needs, entity }: Thing): void {
    const { settings } = this.book;
    const lacking = needs.filter((test) => !passes(this.values, test));
    const words = lacking.flatMap(({ name, least }) => wordsFor(settings, name, least));
    const text =
      words.length > 0 ? `Needs ${words.join(' and ')}.` : 'Something else must be done first.';
    if (this.message?.text !== text || this.message.entity !== entity)
      this.message = { text, entity, at: this.spot };
  }

  /** After a death: blocks go home, and a fight that was under way has not begun. */
  recover(): void {
    const { book, values } = this;
    const things = book.thingsPlaying('block', 'trigger', 'monster');
    const isUnderWay = ({ name, slot }: Thing['does'][number]): boolean =>
      variableNamed(book.settings, name)?.fight === true && (values[slot] ?? 0) > 0;
    const fights = things.flatMap(({ does }) => does.filter(isUnderWay).map(({ slot }) => slot));
    for (const thing of things) {
      const fought = thing.does.some(({ slot }) => fights.includes(slot));
      if (fought || (thing.bars === 'as-block' && !thing.stays)) this.forget(thing);
    }
    for (const slot of fights) this.put(slot, 0);
    this.message = undefined;
  }

  private put(slot: number, value: number): void {
    this.values[slot] = clamp(Math.round(value) || 0, 0, MOST_AMOUNT);
    this.revision++;
  }

  private tell(thing: Thing): void {
    const { entity, behaviour } = thing;
    const { settings } = this.book;
    const found =
      behaviour === 'chest'
        ? thing.does.flatMap(({ name, amount }) => wordsFor(settings, name, amount))
        : [];
    const text =
      fieldOf(kindOf(settings, entity.kind), entity, 'text') ||
      (found.length > 0 && `You found ${found.join(' and ')}.`);
    if (text) this.message = { text: String(text), entity, at: this.spot };
    else if (this.message?.entity === entity) this.message = undefined;
    if (behaviour === 'checkpoint') this.checkpoint = entity.id;
    this.events.push({ type: eventOf(thing), entity });
    this.onFired(thing);
  }
}
