"""From records to what the harness takes, and whether that suits a machine."""
