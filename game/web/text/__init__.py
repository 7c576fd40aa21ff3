"""Names and sentences. Each sentence is written whole, so that it can be translated."""
