"""One module for each channel, over one HTTP layer. `registry` builds them."""
