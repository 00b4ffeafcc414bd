import type { Credentials } from '../formats/stored-room';
import type { Game } from '$lib/game/record/record';
import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
import type { Signer } from '$lib/relay/keys';
import type { Channel, ChannelEvent } from '$lib/relay/channel';
import type { Hasher } from '$lib/relay/hasher';

/** A game in this tab's memory, which saves itself. */
export type OpenGame = Pick<ActiveGame, 'confirmed' | 'isDeleted' | 'sharing' | 'replace'>;

/** The games that this phone has. */
export interface Library {
  /** It finds a game in the bin too. `unavailable` means that storage does not answer just now. */
  find(id: string): Promise<OpenGame | 'missing' | 'unavailable'>;
  /** Adds a game that nothing here can have yet. */
  add(game: Game): OpenGame;
  /** Adds a game by the rules of an import, so that it overwrites no other. */
  merge(game: Game): Promise<OpenGame>;
  /** Brings these up to what is stored. */
  refresh(games: OpenGame[]): Promise<void>;
  /** Makes these the objects that the screens get, in place of any that were pinned before. */
  pin(games: OpenGame[]): void;
  newRematch(game: Game, now: number): Game;
}

/** All that rooms need of a browser tab, so that a test can stand in for it. */
export interface Platform {
  now(): number;
  newId(): string;
  afterPaint(): Promise<void>;
  isVisible(): boolean;
  hasFocus(): boolean;
  read(key: string): string | null;
  /** Writes to local storage at once. Null removes the key, and false means that it failed. */
  write(key: string, text: string | null): boolean;
  reportUnreadable(key: string, text: string): void;
  library: Library;
  hasher: Hasher;
  newSecretKey(): string;
  signerOf(secretKey: string): Signer;
  connect(me: Signer, credentials: Credentials, onevent: (event: ChannelEvent) => void): Channel;
}
