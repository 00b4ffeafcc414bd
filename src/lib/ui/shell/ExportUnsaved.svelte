<script lang="ts">
  import { unsavedGames } from '$lib/storage/play/open-games';
  import t from '$messages/rescue';
  import { gameFiles } from '../send/save-files';
  import SaveButton from '../send/SaveButton.svelte';
</script>

<SaveButton label={t.exportGame} files={() => gameFiles({ games: unsavedGames() })} />
