dbs:
  - path: /var/lib/hypermines/hypermines.db
    replica:
      # Another disk, or a bucket such as s3://my-bucket/hypermines.
      url: file:///mnt/backup/hypermines
