"""Each kind of device. Only these folders know a maker, a driver or a toolkit."""
