import type { CameraFeature } from '$lib/ui/game/session/features';
import { hostAnswers } from '$lib/ui/app/shell/host-answers';
import { accept, refuse } from '$lib/util/result';
import t from '$messages/offline';

// What every page has of the camera. Its code and model load when it is first used.

export const cameraFeature: CameraFeature = {
  async load() {
    try {
      return accept(await import('./ui/camera'));
    } catch {
      return refuse((await hostAnswers()) ? t.noCamera.notLoaded : t.noCamera.noConnection);
    }
  },
};
