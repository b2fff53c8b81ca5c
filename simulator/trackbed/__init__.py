"""What a grey camera under the train sees, with exact truth."""
