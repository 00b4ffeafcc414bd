import type { Action } from '$lib/game/actions';
import type { Game } from '$lib/game/record/record';
import type { HoldCause, Refusal } from '$lib/game/refusals';
import type { GameSharing } from '$lib/storage/play/active-game.svelte';
import { isSameData } from '$lib/util/plain-data';
import type { Library, OpenGame } from './platform';
import {
  afterNextTurn,
  afterOwnAction,
  isStillTrue,
  withEvent,
  type RoomEvent,
  type RoomNotice,
} from './notices';
import type { Room } from './room';
import { roomViewOf, type RoomView } from './room-view';

/** What the room manager does for the game with this id on this phone. */
interface Manager {
  dispatch(id: string, action: Action): Refusal | null;
  refuseIfHeld(id: string): Refusal | null;
}

/** What the screens read of sharing. The room manager writes it, and each field changes only when its content does. */
export class RoomScreen {
  view = $state.raw<RoomView | null>(null);
  /** The room that is being looked for. */
  joining = $state.raw<RoomView | null>(null);
  current = $state.raw<OpenGame | null>(null);
  /** What has yet to be acknowledged, oldest first. */
  notices = $state.raw<RoomNotice[]>([]);
  /** The table's last change of game that this tab did not ask for. */
  move = $state.raw<{ from: string; to: string } | null>(null);
  /** When the record was last known to be the scorekeeper's. It changes too often to be reactive. */
  heardAt = 0;

  #ahead = $state.raw<Game | null>(null);
  #shared: OpenGame[] = [];
  #last: { code: string; gameId: string } | null = null;
  readonly #library: Library;
  readonly #manager: Manager;

  constructor(library: Library, manager: Manager) {
    this.#library = library;
    this.#manager = manager;
  }

  /** Whether this is the id on this phone of the table's current game or an earlier one. */
  isShared(id: string | null): boolean {
    return id !== null && (this.view?.gameId === id || this.view?.earlierIds.includes(id) === true);
  }

  acknowledge(): void {
    this.notices = this.notices.slice(1);
  }

  tell(event: RoomEvent): void {
    this.notices = withEvent(this.notices, event);
  }

  noteOwnAction(): void {
    this.#setNotices(afterOwnAction(this.notices));
  }

  showJoining(room: Room | null): void {
    const view = room && roomViewOf(room);
    if (!isSameData(view, this.joining)) this.joining = view;
  }

  show(room: Room | null): void {
    const view = room && roomViewOf(room);
    const ahead = room?.peer.follower?.ahead;
    if (view?.progress !== this.view?.progress) this.#setNotices(afterNextTurn(this.notices));
    if (!isSameData(view, this.view)) this.view = view;
    this.current = room?.current ?? null;
    this.heardAt = room?.heardAt ?? 0;
    this.#ahead = ahead ? room.games.asLocal(ahead) : null;
    this.#share(room?.games.all ?? []);
    for (const event of room?.takeEvents() ?? []) this.tell(event);
    this.#setNotices(this.notices.filter((notice) => isStillTrue(notice, view)));
    if (view?.gameId) this.#noteMove({ code: view.code, gameId: view.gameId });
  }

  #setNotices(notices: RoomNotice[]): void {
    if (!isSameData(notices, this.notices)) this.notices = notices;
  }

  #noteMove(now: { code: string; gameId: string }): void {
    const last = this.#last;
    if (last?.code === now.code && last.gameId !== now.gameId)
      this.move = { from: last.gameId, to: now.gameId };
    this.#last = now;
  }

  /** Has these games, and no others, send their actions to the table. */
  #share(games: OpenGame[]): void {
    const added = games.filter((game) => !this.#shared.includes(game));
    const removed = this.#shared.filter((game) => !games.includes(game));
    for (const game of removed) game.sharing = null;
    for (const game of added) game.sharing = this.#sharingOf(game.confirmed.id);
    if (added.length + removed.length > 0) this.#library.pin(games);
    this.#shared = games;
  }

  #sharingOf(id: string): GameSharing {
    const ahead = (): Game | null => (this.#ahead?.id === id ? this.#ahead : null);
    const mayAct = (): boolean => this.view?.role !== 'watcher';
    const hold = (): HoldCause | null => (this.view?.gameId === id ? this.view.hold : null);
    return {
      get hold() {
        return hold();
      },
      get ahead() {
        return ahead();
      },
      get mayAct() {
        return mayAct();
      },
      dispatch: (action) => this.#manager.dispatch(id, action),
      refuseIfHeld: () => this.#manager.refuseIfHeld(id),
    };
  }
}
