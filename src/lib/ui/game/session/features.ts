import { createContext, type Component } from 'svelte';
import type { Game } from '$lib/game/record/record';
import type { Face } from '$lib/scoring/dice';
import type { MergeEvents } from '$lib/storage/library/import';
import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
import type { Result } from '$lib/util/result';
import type { Pad } from '../pad/pad.svelte';

// All that the core screens know of sharing, events and the camera. Each feature's `index.ts` has
// its part, and the root layout hands them in. Without one, the screens leave its controls out.

export interface SharingFeature {
  /** Goes back to this browser's table, if it is at one. */
  resume(): Promise<void>;
  /** Takes the table along to a game that was just started, or ends the sharing. */
  onstart(active: ActiveGame, options: { keepsSharing: boolean }): Promise<void>;
  /** Whether a rematch is the table's affair, and must be asked for with `rematch`. */
  isAtTable(): boolean;
  /** Gives the address to go on to, or null while there is none yet. */
  rematch(gameId: string): Promise<string | null>;
  awaitsRematch(gameId: string): boolean;
  /** The state of the sharing, or `textWhileLive` while all is well with it. */
  Status: Component<{ textWhileLive: string | null }>;
  Invite: Component<{ active: ActiveGame; onclose: () => void }>;
  KeepSharing: Component<{ on: boolean }, object, 'on'>;
  DeleteWarning: Component<Record<string, never>, DeleteWarning>;
}

export interface DeleteWarning {
  /** Whether these games may be deleted. It asks first if one is being shared. */
  confirm(ids: string[]): Promise<boolean>;
}

export interface NextLink {
  href: string;
  label: string;
}

export interface EventsFeature {
  /** Shows nothing unless the game was started from a table's card. */
  GameBar: Component<{ active: ActiveGame }>;
  /** Where a table goes after that game, in place of a rematch, which would report to nobody. */
  nextLink(gameId: string): NextLink | undefined;
  List: Component<{ onlyUnfinished: boolean }>;
  /** Shows nothing, and opens an event's board if this turns out to be its code. */
  CodeCheck: Component<{ code: string }>;
  /** For a backup that has events in it. */
  loadMerge(): Promise<MergeEvents>;
}

export interface CameraParts {
  /** `isAskedFor` is false where it comes back by itself. */
  CameraPanel: Component<{ pad: Pad; game: Game; isAskedFor: boolean }>;
  PhotoResult: Component<{ photo: File | null; most: number; onfaces: (faces: Face[]) => void }>;
}

export interface CameraFeature {
  /** Gives the sentence that says why, if they did not load. */
  load(): Promise<Result<CameraParts, string>>;
}

interface Features {
  sharing?: SharingFeature;
  events?: EventsFeature;
  camera?: CameraFeature;
}

export const [getFeatures, setFeatures] = createContext<Features>();
