"""One pipeline from a request to results, for bench, the gate, the runner, qualify and Python."""
