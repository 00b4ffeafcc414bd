<script lang="ts">
  import type { Game } from '$lib/game/record/record';
  import type { GameState } from '$lib/game/replay/state';
  import { chatText } from '$lib/words/scoresheet';
  import t from '$messages/result';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import { fileOf } from '$lib/ui/kit/send/save-files';
  import SaveButton from '$lib/ui/kit/send/SaveButton.svelte';
  import { drawResult } from './picture';

  const {
    game,
    state: gameState,
    onclose,
  }: { game: Game; state: GameState; onclose: () => void } = $props();
  let canvas: HTMLCanvasElement;

  async function pictureFiles(): Promise<File[] | null> {
    const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    return picture && [fileOf(picture, 'result', 'png')];
  }
</script>

<Dialog title={t.pictureTitle} {onclose}>
  <div role="img" aria-label={chatText(game)}>
    <canvas bind:this={canvas} {@attach (element) => drawResult(element, game, gameState)}></canvas>
  </div>
  <div class="row">
    <SaveButton primary offersShare label={t.sharePicture} files={pictureFiles} />
    <a class="button" href={address('/share', { id: game.id })}>{t.moreWays}</a>
  </div>
</Dialog>

<style>
  canvas {
    display: block;
    max-width: 100%;
    max-height: 62dvh;
    margin: auto;
    border-radius: var(--radius);
  }
</style>
