"""Problems, judging an answer, and naming the mistake. No widgets."""
