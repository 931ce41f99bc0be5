name: Two parts
