"""The host: the turn pipeline, the store, the model gate and the channels. It knows no subject."""
