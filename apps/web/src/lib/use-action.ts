import { type UseMutationOptions, useMutation } from "@tanstack/react-query";
import { useRef } from "react";

/** A mutation that is not started again while it runs. `isPending` alone comes a render too late. */
export function useAction<Result, Variables = void>(
  options: UseMutationOptions<Result, Error, Variables>,
) {
  const mutation = useMutation(options);
  const isRunning = useRef(false);
  async function run(variables: Variables): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    // The mutation keeps the error.
    await mutation.mutateAsync(variables).catch(() => {});
    isRunning.current = false;
  }
  return { ...mutation, run };
}
