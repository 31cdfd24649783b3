command-did = Report some practice
