import type { RoomView } from '../room/room-view';
import { readCode, type CodeProblem } from '$lib/relay/code';
import { findRelays, type RelayProblem } from '$lib/relay/relay-setup';
import { byCode } from '$lib/words/messages';
import t from '$messages/join';
import live from '$messages/live';
import relay from '$messages/relay';
import { joinPageByName } from '$lib/ui/kit/navigation/join-address';
import { sharing } from './sharing.svelte';

/** A game usually answers within this time. */
const USUAL_WAIT_MS = 2000;

function waitingProblem({ otherVersion, connection, isGarbled }: RoomView): string | null {
  if (otherVersion) return live.otherVersion[otherVersion];
  if (connection === 'ended') return t.ended;
  if (connection === 'refused') return relay.refused;
  if (connection === 'noRelay') return t.noRelay;
  if (connection !== 'noKeeper') return null;
  return isGarbled ? t.garbled : t.noAnswer;
}

/** The join screen's state, from a typed code until the table's game has arrived. */
export class JoinAttempt {
  typed = $state('');
  wouldEndSharing = $state(false);
  relayProblem = $state<RelayProblem | null>(null);
  #codeProblem = $state.raw<CodeProblem | null>(null);
  #code = $state<string | null>(null);
  #pageByName = $state<string>();
  #isSlow = $state(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  get problem(): string | null {
    if (this.#codeProblem) return byCode(t.problem, this.#codeProblem);
    if (this.relayProblem) return relay[this.relayProblem];
    const joining = sharing.rooms?.screen.joining;
    return joining ? waitingProblem(joining) : null;
  }

  /** Another link to the same table, while the relay cannot be reached from this address. */
  get otherLink(): string | null {
    const isCutOff = sharing.rooms?.screen.joining?.connection === 'noRelay';
    return isCutOff && this.#pageByName ? `${this.#pageByName}#${this.#code}` : null;
  }

  /** The code that is being tried, while no game has answered it. It may be an event's. */
  get unansweredCode(): string | null {
    return this.#isSlow ? this.#code : null;
  }

  get isWaiting(): boolean {
    return this.#code !== null && !this.problem && !this.wouldEndSharing;
  }

  /** The table's game on this phone, once it has come. */
  get gameId(): string | null {
    const view = sharing.rooms?.screen.view;
    return view?.code === this.#code ? view.gameId : null;
  }

  async begin(typed: string, { mayEndSharing = false } = {}): Promise<void> {
    this.stop();
    const code = readCode(typed);
    this.typed = code.ok ? code.value : typed;
    if (!code.ok) {
      this.#codeProblem = code.refusal;
      return;
    }
    this.#code = code.value;
    this.#timer = setTimeout(() => (this.#isSlow = true), USUAL_WAIT_MS);
    const rooms = await sharing.load().catch(() => null);
    if (!rooms) {
      this.relayProblem = 'offline';
      return;
    }
    if (rooms.screen.view?.code === code.value) return;
    this.wouldEndSharing = rooms.screen.view?.role === 'keeper' && !mayEndSharing;
    if (this.wouldEndSharing) return;
    const setup = await findRelays();
    if (this.#code !== code.value) return;
    this.#pageByName = setup.ok ? joinPageByName(setup.value.addresses) : undefined;
    if (!setup.ok) this.relayProblem = setup.refusal;
    else if (!(await rooms.join(code.value, setup.value.relays))) this.relayProblem = 'offline';
  }

  stop(): void {
    sharing.rooms?.stopJoining();
    clearTimeout(this.#timer);
    this.#isSlow = false;
    this.#code = null;
    this.#codeProblem = null;
    this.relayProblem = null;
    this.wouldEndSharing = false;
  }
}
