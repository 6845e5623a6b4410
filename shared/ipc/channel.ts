import type { ZodMiniType } from 'zod/mini';

/** A call from the renderer. The main process checks each payload against `request`. */
export interface Channel<Request, Response> {
  readonly request: ZodMiniType<Request>;
  /** Carries the type alone. */
  readonly response?: Response;
}

export function channel<Request>(request: ZodMiniType<Request>): {
  returns<Response = void>(): Channel<Request, Response>;
} {
  return { returns: () => ({ request }) };
}

export type RequestOf<C> = C extends Channel<infer Request, unknown> ? Request : never;
export type ResponseOf<C> = C extends Channel<unknown, infer Response> ? Response : never;
