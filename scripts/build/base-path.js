/** Turns the BASE_PATH setting into a prefix with a slash at each end. */
export function basePrefix(setting = '') {
  const folders = setting.split('/').filter(Boolean);
  if (folders.some((folder) => !/^[\w.~%@+-]+$/.test(folder) || /^\.+$/.test(folder))) {
    throw new Error(`BASE_PATH must be a path such as /games/farkle, not "${setting}".`);
  }
  return ['', ...folders, ''].join('/');
}
