"""What a question comes to: its evidence checked, its gaps counted, and all of it saved and put into words."""
