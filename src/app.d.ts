declare global {
  namespace App {
    interface PageState {
      /** This step of the browser's history is an open dialog. */
      dialog?: boolean;
    }
  }
}

export {};
