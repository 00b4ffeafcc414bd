export const inviting = $state({ isOpen: false });
