import type { ZodType } from 'zod';

/** A call from the renderer. The main process checks each payload against `request`. */
export interface Channel<Request, Response> {
  readonly request: ZodType<Request>;
  /** Carries the type alone. */
  readonly response?: Response;
}

export function channel<Request>(request: ZodType<Request>): {
  returns<Response = void>(): Channel<Request, Response>;
} {
  return { returns: () => ({ request }) };
}

export type RequestOf<C> = C extends Channel<infer Request, unknown> ? Request : never;
export type ResponseOf<C> = C extends Channel<unknown, infer Response> ? Response : never;
