"""The API's route handlers, one module for each subject."""
