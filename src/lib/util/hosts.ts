/** Whether a host name leads each device to itself. */
export function isLoopback(hostname: string): boolean {
  return /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$|\.localhost$/.test(hostname);
}

const PRIVATE_ADDRESS = /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)(\.\d+)+$|^\[f[cde]/;
const PRIVATE_NAME = /^[\w-]+$|\.(local|lan|internal|home\.arpa)$/;

/** Whether a host name means something only to devices on the same network. */
export function isOnLocalNetwork(hostname: string): boolean {
  return PRIVATE_ADDRESS.test(hostname) || PRIVATE_NAME.test(hostname);
}
