/** A packaged app has no command line, so git runs the app itself with this flag. */
export const DRIVER_FLAG = '--merge-driver';
