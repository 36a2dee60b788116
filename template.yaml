AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Tickwright - per-customer routines that fire by cron, webhook or hand

# Every default makes a working stack. docs/reference/template.md says when to change one.
Parameters:
  AlarmTopicArn:
    Type: String
    Default: ""
    AllowedPattern: (arn:[a-z-]+:sns:.+)?
    ConstraintDescription: must be empty or the ARN of an SNS topic
    Description: The SNS topic that hears of alarms.
  Architecture:
    Type: String
    Default: arm64
    AllowedValues: [arm64, x86_64]
    Description: The functions' processor. One build serves both.
  RunRetentionDays:
    Type: Number
    Default: 30
    MinValue: 1
    MaxValue: 3650
    Description: How long a run is kept after it has settled.
  IdempotencyRetentionDays:
    Type: Number
    Default: 7
    MinValue: 0
    MaxValue: 3650
    Description: How long a write's Idempotency-Key is remembered. 0 is for ever.
  LogRetentionDays:
    Type: Number
    Default: 30
    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1827, 3653]
    Description: How long function logs and access logs are kept.

  AllowPrivateTargets:
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
    Description: Whether targets and notify_url may be addresses that are not public.
  TargetFunctionArns:
    Type: CommaDelimitedList
    Default: ""
    AllowedPattern: (arn:[a-z-]+:lambda:.+)?
    ConstraintDescription: must be empty or ARNs of Lambda functions, separated by commas
    Description: The Lambda functions that routines may invoke. An ARN can hold *.
  TargetQueueArns:
    Type: CommaDelimitedList
    Default: ""
    AllowedPattern: (arn:[a-z-]+:sqs:.+)?
    ConstraintDescription: must be empty or ARNs of SQS queues, separated by commas
    Description: The SQS queues that routines may send to. An ARN can hold *.
  TargetStateMachineArns:
    Type: CommaDelimitedList
    Default: ""
    AllowedPattern: (arn:[a-z-]+:states:.+)?
    ConstraintDescription: must be empty or ARNs of state machines, separated by commas
    Description: The state machines that routines may start. An ARN can hold *.
  TargetEventBusArns:
    Type: CommaDelimitedList
    Default: ""
    AllowedPattern: (arn:[a-z-]+:events:.+)?
    ConstraintDescription: must be empty or ARNs of event buses, separated by commas
    Description: The event buses that routines may put events on. An ARN can hold *.
  VpcSubnetIds:
    Type: CommaDelimitedList
    Default: ""
    AllowedPattern: (subnet-[0-9a-f]+)?
    ConstraintDescription: must be empty or ids of subnets, separated by commas
    Description: Private subnets for dispatch. They need a NAT gateway, or endpoints, to reach AWS.
  VpcSecurityGroupIds:
    Type: CommaDelimitedList
    Default: ""
    AllowedPattern: (sg-[0-9a-f]+)?
    ConstraintDescription: must be empty or ids of security groups, separated by commas
    Description: Security groups for dispatch, in the VPC of VpcSubnetIds.

  PublicApiUrl:
    Type: String
    Default: ""
    AllowedPattern: (https://[a-z0-9.-]+)?
    ConstraintDescription: must be empty or like https://tickwright.example.com, with no path
    Description: Your own domain for the API, used in webhook and callback URLs.
  PortalOrigins:
    Type: CommaDelimitedList
    Default: ""
    AllowedPattern: (https?://[A-Za-z0-9.-]+(:[0-9]+)?/?)?
    ConstraintDescription: must be empty or origins like https://app.example.com, with no path or *, separated by commas
    Description: The origins whose pages may frame the portal, and call the routes that tokens open.
  SitesDomain:
    Type: String
    Default: ""
    AllowedPattern: "[a-z0-9.-]*"
    ConstraintDescription: must be empty or a domain in lower case, like example-sites.com
    Description: Public surfaces are also served at <route>.<this domain>.
  SitesCertificateArn:
    Type: String
    Default: ""
    AllowedPattern: (arn:[a-z-]+:acm:.+)?
    ConstraintDescription: must be empty or the ARN of an ACM certificate
    Description: A certificate for *.<SitesDomain>, in the stack's region.
  SandboxSharedSites:
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
    Description: Whether sites served by path, which share one origin, are sandboxed by CSP.

  RequestRateLimit:
    Type: Number
    Default: 1000
    MinValue: 1
    Description: Requests a second on each gateway route, beyond which it answers 429.
  RequestBurstLimit:
    Type: Number
    Default: 1000
    MinValue: 1
    Description: Requests at once on each gateway route.
  DueShards:
    Type: Number
    Default: 4
    MinValue: 1
    MaxValue: 128
    Description: Partitions of the due index. It can be raised or lowered on a live stack.
  WarmWriteUnits:
    Type: Number
    Default: 0
    MinValue: 0
    Description: Writes a second that the table and each index take at once. 0 leaves it to AWS.
  DispatchMemorySize:
    Type: Number
    Default: 1024
    MinValue: 512
    MaxValue: 10240
    Description: Megabytes for dispatch. Its share of a processor grows with them.
  DispatchReservedConcurrency:
    Type: Number
    Default: 0
    MinValue: 0
    Description: Invocations set aside for dispatch, and then 2 for tick. 0 reserves nothing.
  DispatchMaxConcurrency:
    Type: Number
    Default: 0
    MinValue: 0
    MaxValue: 1000
    Description: The most invocations that the wake queue may hold. 0 sets no limit. Use 2 in a new account.
  SlowDispatchMaxConcurrency:
    Type: Number
    Default: 5
    MinValue: 2
    MaxValue: 1000
    Description: The most invocations that routines with slow targets may hold. Use 2 in a new account.
  MinimumPollers:
    Type: Number
    Default: 0
    MinValue: 0
    MaxValue: 200
    Description: Provisioned pollers of the wake queue, billed by the hour. 0 provisions none.
  MaximumPollers:
    Type: Number
    Default: 200
    MinValue: 2
    MaxValue: 2000
    Description: The most provisioned pollers. It counts only with MinimumPollers.

  RestoredTableSuffix:
    Type: String
    Default: ""
    AllowedPattern: "[A-Za-z0-9_.-]*"
    ConstraintDescription: must be empty or the end of a table's name, like -restored
    Description: Use the table named <the stack's table><this suffix>, after restoring a backup.

Rules:
  SitesDomainHasItsCertificate:
    Assertions:
      - AssertDescription: Give SitesDomain and SitesCertificateArn together, or neither.
        Assert: !Or
          - !And [!Equals [!Ref SitesDomain, ""], !Equals [!Ref SitesCertificateArn, ""]]
          - !And [!Not [!Equals [!Ref SitesDomain, ""]], !Not [!Equals [!Ref SitesCertificateArn, ""]]]
  VpcHasSubnetsAndSecurityGroups:
    Assertions:
      - AssertDescription: Give VpcSubnetIds and VpcSecurityGroupIds together, or neither.
        Assert: !Or
          - !And
            - Fn::EachMemberEquals: [!Ref VpcSubnetIds, ""]
            - Fn::EachMemberEquals: [!Ref VpcSecurityGroupIds, ""]
          - !And
            - !Not [{"Fn::EachMemberEquals": [!Ref VpcSubnetIds, ""]}]
            - !Not [{"Fn::EachMemberEquals": [!Ref VpcSecurityGroupIds, ""]}]
  WakeQueueScalesOneWay:
    Assertions:
      - AssertDescription: Lambda takes DispatchMaxConcurrency or MinimumPollers. Leave one at 0.
        Assert: !Or [!Equals [!Ref DispatchMaxConcurrency, "0"], !Equals [!Ref MinimumPollers, "0"]]
      - AssertDescription: DispatchMaxConcurrency must be 0, or at least 2.
        Assert: !Not [!Equals [!Ref DispatchMaxConcurrency, "1"]]
      - AssertDescription: MinimumPollers must be 0, or at least 2.
        Assert: !Not [!Equals [!Ref MinimumPollers, "1"]]

Conditions:
  HasAlarmTopic: !Not [!Equals [!Ref AlarmTopicArn, ""]]
  HasTargetFunctions: !Not [!Equals [!Join ["", !Ref TargetFunctionArns], ""]]
  HasTargetQueues: !Not [!Equals [!Join ["", !Ref TargetQueueArns], ""]]
  HasTargetStateMachines: !Not [!Equals [!Join ["", !Ref TargetStateMachineArns], ""]]
  HasTargetEventBuses: !Not [!Equals [!Join ["", !Ref TargetEventBusArns], ""]]
  InVpc: !Not [!Equals [!Join ["", !Ref VpcSubnetIds], ""]]
  HasPublicApiUrl: !Not [!Equals [!Ref PublicApiUrl, ""]]
  HasSitesCertificate: !Not [!Equals [!Ref SitesCertificateArn, ""]]
  IsPrewarmed: !Not [!Equals [!Ref WarmWriteUnits, "0"]]
  # Opt-in: in a new account, which often allows 10 invocations, any reservation fails the deploy.
  ReservesConcurrency: !Not [!Equals [!Ref DispatchReservedConcurrency, "0"]]
  LimitsDispatch: !Not [!Equals [!Ref DispatchMaxConcurrency, "0"]]
  ProvisionsPollers: !Not [!Equals [!Ref MinimumPollers, "0"]]

Globals:
  Function:
    Runtime: python3.13
    Architectures: [!Ref Architecture]
    Handler: app.handler
    MemorySize: 1024
    Timeout: 29
    Layers: [!Ref CoreLayer]
    # One group, so that one query follows a run through every function.
    LoggingConfig: {LogGroup: !Ref FunctionLogs}
    Environment:
      Variables:
        TABLE_NAME: !Sub ${Table}${RestoredTableSuffix}
        WAKE_QUEUE_URL: !Ref WakeQueue
        SLOW_QUEUE_URL: !Ref SlowQueue
        BUCKET_NAME: !Ref Bucket
        KEY_RING_ARN: !Ref KeyRing
        ADMIN_KEY_ARN: !Ref AdminKey
        API_URL: !If [HasPublicApiUrl, !Ref PublicApiUrl, !Ref AWS::NoValue]
        DUE_SHARDS: !Ref DueShards
        RUN_RETENTION_DAYS: !Ref RunRetentionDays
        IDEMPOTENCY_RETENTION_DAYS: !Ref IdempotencyRetentionDays
        ALLOW_PRIVATE_TARGETS: !Ref AllowPrivateTargets
        TICK_SECONDS: "60"
        SITES_DOMAIN: !Ref SitesDomain
        # The metrics' only dimension, `service`, which keeps two stacks of one account apart.
        POWERTOOLS_SERVICE_NAME: !Ref AWS::StackName
        POWERTOOLS_METRICS_NAMESPACE: Tickwright
        # Never set in AWS. `sam local` can override only the variables that are named here.
        AWS_ENDPOINT_URL: !Ref AWS::NoValue
  HttpApi:
    DefaultRouteSettings:
      ThrottlingRateLimit: !Ref RequestRateLimit
      ThrottlingBurstLimit: !Ref RequestBurstLimit
    AccessLogSettings:
      DestinationArn: !GetAtt AccessLogs.Arn
      # The route and never the path or the query, which can hold a token.
      Format: >-
        {"time": "$context.requestTime", "request_id": "$context.requestId",
        "api": "$context.apiId", "ip": "$context.identity.sourceIp",
        "method": "$context.httpMethod", "route": "$context.routeKey",
        "status": "$context.status", "bytes": "$context.responseLength",
        "latency_ms": "$context.responseLatency", "error": "$context.error.responseType"}

Resources:
  # ---- Storage ----

  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      WarmThroughput: !If [IsPrewarmed, {WriteUnitsPerSecond: !Ref WarmWriteUnits}, !Ref AWS::NoValue]
      # Still encrypted, with a key that AWS owns. True selects a KMS key, which is billed and which a
      # new account may not have yet. Keep the property: removing it is reported to fail an update.
      SSESpecification: {SSEEnabled: false}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}
      TimeToLiveSpecification: {AttributeName: ttl, Enabled: true}
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
        - {AttributeName: due_pk, AttributeType: S}
        - {AttributeName: due_at, AttributeType: "N"}
        - {AttributeName: a_pk, AttributeType: S}
        - {AttributeName: a_sk, AttributeType: S}
        - {AttributeName: b_pk, AttributeType: S}
        - {AttributeName: b_sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      # Keys only: a write that leaves an index's keys alone then costs nothing there.
      GlobalSecondaryIndexes:
        - IndexName: DUE
          KeySchema:
            - {AttributeName: due_pk, KeyType: HASH}
            - {AttributeName: due_at, KeyType: RANGE}
          Projection: {ProjectionType: KEYS_ONLY}
          WarmThroughput: !If [IsPrewarmed, {WriteUnitsPerSecond: !Ref WarmWriteUnits}, !Ref AWS::NoValue]
        - IndexName: LIST_A
          KeySchema:
            - {AttributeName: a_pk, KeyType: HASH}
            - {AttributeName: a_sk, KeyType: RANGE}
          Projection: {ProjectionType: KEYS_ONLY}
          WarmThroughput: !If [IsPrewarmed, {WriteUnitsPerSecond: !Ref WarmWriteUnits}, !Ref AWS::NoValue]
        - IndexName: LIST_B
          KeySchema:
            - {AttributeName: b_pk, KeyType: HASH}
            - {AttributeName: b_sk, KeyType: RANGE}
          Projection: {ProjectionType: KEYS_ONLY}
          WarmThroughput: !If [IsPrewarmed, {WriteUnitsPerSecond: !Ref WarmWriteUnits}, !Ref AWS::NoValue]

  Bucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      VersioningConfiguration: {Status: Enabled}
      BucketEncryption:
        ServerSideEncryptionConfiguration: [{ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}}]
      OwnershipControls: {Rules: [{ObjectOwnership: BucketOwnerEnforced}]}
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      # A site's large files redirect here, and a script may follow. The signed URL is the authority.
      CorsConfiguration:
        CorsRules:
          - AllowedMethods: [GET, HEAD]
            AllowedOrigins: ["*"]
            AllowedHeaders: ["*"]
            ExposedHeaders: [Accept-Ranges, Content-Range]
      # Nothing expires under artifacts/: a release pins a version, which need not be the current one.
      LifecycleConfiguration:
        Rules:
          - Id: AbandonedUploads
            Status: Enabled
            AbortIncompleteMultipartUpload: {DaysAfterInitiation: 1}
          - Id: OverwrittenPayloads
            Status: Enabled
            Prefix: payloads/
            NoncurrentVersionExpiration: {NoncurrentDays: 1}
            ExpiredObjectDeleteMarker: true

  BucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Bucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: OnlyTls
            Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt Bucket.Arn, !Sub "${Bucket.Arn}/*"]
            Condition: {Bool: {aws:SecureTransport: "false"}}
          # An upload signed with Signature Version 2 would escape its checksum.
          - Sid: NoSignatureVersion2
            Effect: Deny
            Principal: "*"
            Action: s3:PutObject
            Resource: !Sub ${Bucket.Arn}/*
            Condition: {StringEquals: {s3:signatureversion: AWS}}

  KeyRing:
    Type: AWS::SecretsManager::Secret
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Description: The keys that seal Tickwright's stored secrets. Without them the table is useless.
      # Never edit this block: CloudFormation would generate a new ring over the old one.
      GenerateSecretString:
        SecretStringTemplate: '{"current": "k1"}'
        GenerateStringKey: k1
        PasswordLength: 64
        ExcludePunctuation: true

  AdminKey:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: Tickwright's admin key.
      GenerateSecretString: {PasswordLength: 48, ExcludePunctuation: true}

  DeadLetters:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600
      SqsManagedSseEnabled: true

  WakeQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 930
      SqsManagedSseEnabled: true
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadLetters.Arn, maxReceiveCount: 5}

  # Wakes of routines whose target was slow lately, so that they cannot use up the invocations.
  SlowQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 930
      SqsManagedSseEnabled: true
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadLetters.Arn, maxReceiveCount: 5}

  # ---- Gateways ----

  # Tenants' pages must never share an origin with the API or the console.
  SitesApi:
    Type: AWS::Serverless::HttpApi

  # After SitesApi: `sam local start-api` merges the two, and keeps the last default route.
  HttpApi:
    Type: AWS::Serverless::HttpApi

  SitesDomainName:
    Type: AWS::ApiGatewayV2::DomainName
    Condition: HasSitesCertificate
    Properties:
      DomainName: !Sub "*.${SitesDomain}"
      DomainNameConfigurations:
        - {CertificateArn: !Ref SitesCertificateArn, EndpointType: REGIONAL, SecurityPolicy: TLS_1_2}

  SitesMapping:
    Type: AWS::ApiGatewayV2::ApiMapping
    Condition: HasSitesCertificate
    Properties:
      DomainName: !Ref SitesDomainName
      ApiId: !Ref SitesApi
      # SAM makes this a reference to the stage, as it would a Ref, which the CDK's CfnInclude refuses.
      Stage: !Sub ${SitesApi.Stage}

  # ---- Functions ----
  # Each role is written out: those that SAM makes may use every queue and log group of the account.
  # Whoever reads objects may list the bucket, or S3 would answer 403 for one that is missing.

  CoreLayer:
    Type: AWS::Serverless::LayerVersion
    Properties:
      LayerName: !Sub ${AWS::StackName}-core
      ContentUri: layers/core
      CompatibleRuntimes: [python3.13]
      CompatibleArchitectures: [arm64, x86_64]
      RetentionPolicy: Delete
    Metadata:
      BuildMethod: makefile

  WriteLogs:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [logs:CreateLogStream, logs:PutLogEvents]
            Resource: !GetAtt FunctionLogs.Arn

  TickFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/tick
      Role: !GetAtt TickRole.Arn
      Timeout: 55
      MemorySize: 512
      ReservedConcurrentExecutions: !If [ReservesConcurrency, 2, !Ref AWS::NoValue]
      # The next tick does all that a failed one would have done.
      EventInvokeConfig: {MaximumRetryAttempts: 0, MaximumEventAgeInSeconds: 60}
      Events:
        EachMinute:
          Type: ScheduleV2
          Properties:
            # SAM's own name for it is the same in every stack.
            Name: !Sub ${AWS::StackName}-tick
            ScheduleExpression: rate(1 minute)
            RetryPolicy: {MaximumRetryAttempts: 0, MaximumEventAgeInSeconds: 60}

  TickRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref WriteLogs]
      Policies:
        - PolicyName: tick
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub ${Table.Arn}${RestoredTableSuffix}/index/DUE
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem]
                Resource: !Sub ${Table.Arn}${RestoredTableSuffix}
                Condition:
                  ForAllValues:StringEquals: {dynamodb:LeadingKeys: [TICK]}
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: [!GetAtt WakeQueue.Arn, !GetAtt SlowQueue.Arn]

  DispatchFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/dispatch
      Role: !GetAtt DispatchRole.Arn
      # Five to ten minutes in which to take wakes, then the longest request and time to record it.
      Timeout: 900
      MemorySize: !Ref DispatchMemorySize
      ReservedConcurrentExecutions:
        !If [ReservesConcurrency, !Ref DispatchReservedConcurrency, !Ref AWS::NoValue]
      # It wakes itself through the queue without end, which Lambda would take for a runaway.
      RecursiveLoop: Allow
      VpcConfig: !If
        - InVpc
        - {SubnetIds: !Ref VpcSubnetIds, SecurityGroupIds: !Ref VpcSecurityGroupIds}
        - !Ref AWS::NoValue
      Environment:
        Variables:
          API_URL: !If
            - HasPublicApiUrl
            - !Ref PublicApiUrl
            - !Sub https://${HttpApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}
      Events:
        Wakes:
          Type: SQS
          Properties:
            Queue: !GetAtt WakeQueue.Arn
            BatchSize: 10
            MaximumBatchingWindowInSeconds: 0
            FunctionResponseTypes: [ReportBatchItemFailures]
            ScalingConfig:
              !If [LimitsDispatch, {MaximumConcurrency: !Ref DispatchMaxConcurrency}, !Ref AWS::NoValue]
            ProvisionedPollerConfig: !If
              - ProvisionsPollers
              - {MinimumPollers: !Ref MinimumPollers, MaximumPollers: !Ref MaximumPollers}
              - !Ref AWS::NoValue
        SlowWakes:
          Type: SQS
          Properties:
            Queue: !GetAtt SlowQueue.Arn
            BatchSize: 10
            MaximumBatchingWindowInSeconds: 0
            FunctionResponseTypes: [ReportBatchItemFailures]
            ScalingConfig: {MaximumConcurrency: !Ref SlowDispatchMaxConcurrency}

  DispatchRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref WriteLogs]
      Policies:
        - PolicyName: dispatch
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  - dynamodb:GetItem
                  - dynamodb:BatchGetItem
                  - dynamodb:Query
                  - dynamodb:PutItem
                  - dynamodb:UpdateItem
                  - dynamodb:DeleteItem
                  - dynamodb:BatchWriteItem
                  - dynamodb:ConditionCheckItem
                Resource: !Sub ${Table.Arn}${RestoredTableSuffix}
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub ${Table.Arn}${RestoredTableSuffix}/index/*
              - Effect: Allow
                Action:
                  - sqs:SendMessage
                  - sqs:ReceiveMessage
                  - sqs:DeleteMessage
                  - sqs:ChangeMessageVisibility
                  - sqs:GetQueueAttributes
                Resource: [!GetAtt WakeQueue.Arn, !GetAtt SlowQueue.Arn]
              - Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource: !Ref KeyRing
              - Effect: Allow
                # S3's reference asks for both deletes, even when every entry names a version.
                Action: [s3:GetObject, s3:DeleteObject, s3:DeleteObjectVersion]
                Resource: !Sub ${Bucket.Arn}/payloads/*
              - Effect: Allow
                Action: [s3:ListBucket, s3:ListBucketVersions]
                Resource: !GetAtt Bucket.Arn
        # Within the role, because Lambda checks for it as the function is made.
        - !If
          - InVpc
          - PolicyName: vpc
            PolicyDocument:
              Version: "2012-10-17"
              Statement:
                - Effect: Allow
                  Action:
                    - ec2:CreateNetworkInterface
                    - ec2:DescribeNetworkInterfaces
                    - ec2:DescribeSubnets
                    - ec2:DeleteNetworkInterface
                    - ec2:AssignPrivateIpAddresses
                    - ec2:UnassignPrivateIpAddresses
                  Resource: "*"
                # They are for Lambda itself. Only calls from a function's code carry this key.
                - Effect: Deny
                  Action: ec2:*
                  Resource: "*"
                  Condition: {ArnLike: {lambda:SourceFunctionArn: "arn:*:lambda:*:*:function:*"}}
          - !Ref AWS::NoValue

  # Apart from the role, because it names the function that has the role.
  DispatchTargets:
    Type: AWS::IAM::Policy
    Properties:
      PolicyName: targets
      Roles: [!Ref DispatchRole]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - !If
            - HasTargetFunctions
            - {Effect: Allow, Action: lambda:InvokeFunction, Resource: !Ref TargetFunctionArns}
            - !Ref AWS::NoValue
          - !If
            - HasTargetQueues
            - {Effect: Allow, Action: sqs:SendMessage, Resource: !Ref TargetQueueArns}
            - !Ref AWS::NoValue
          - !If
            - HasTargetStateMachines
            - {Effect: Allow, Action: states:StartExecution, Resource: !Ref TargetStateMachineArns}
            - !Ref AWS::NoValue
          - !If
            - HasTargetEventBuses
            # PutEvents answers 200 for a bus that does not exist, so dispatch looks first.
            - Effect: Allow
              Action: [events:PutEvents, events:DescribeEventBus]
              Resource: !Ref TargetEventBusArns
            - !Ref AWS::NoValue
          # The * also covers versions and aliases.
          - Effect: Deny
            Action: lambda:InvokeFunction
            Resource:
              - !Sub ${TickFunction.Arn}*
              - !Sub ${DispatchFunction.Arn}*
              - !Sub ${ApiFunction.Arn}*
              - !Sub ${WebhookFunction.Arn}*
              - !Sub ${ReleaseFunction.Arn}*
              - !Sub ${SitesFunction.Arn}*
          # IAM cannot tell a wake from a run sent to a wake queue, so the service refuses those two.
          - Effect: Deny
            Action: sqs:SendMessage
            Resource: !GetAtt DeadLetters.Arn

  ApiFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/api
      Role: !GetAtt ApiRole.Arn
      Environment:
        Variables:
          PORTAL_ORIGINS: !Join [",", !Ref PortalOrigins]
      Events:
        Everything:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi}

  ApiRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref WriteLogs]
      Policies:
        - PolicyName: api
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  - dynamodb:GetItem
                  - dynamodb:BatchGetItem
                  - dynamodb:Query
                  - dynamodb:PutItem
                  - dynamodb:UpdateItem
                  - dynamodb:DeleteItem
                  - dynamodb:BatchWriteItem
                  - dynamodb:ConditionCheckItem
                Resource: !Sub ${Table.Arn}${RestoredTableSuffix}
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub ${Table.Arn}${RestoredTableSuffix}/index/*
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: [!GetAtt WakeQueue.Arn, !GetAtt SlowQueue.Arn]
              - Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource: [!Ref KeyRing, !Ref AdminKey]
              - Effect: Allow
                Action: s3:GetObject
                Resource: !Sub ${Bucket.Arn}/payloads/*
              - Effect: Allow
                Action: s3:GetObjectVersion
                Resource: !Sub ${Bucket.Arn}/artifacts/*
              - Effect: Allow
                Action: [s3:ListBucket, s3:ListBucketVersions]
                Resource: !GetAtt Bucket.Arn

  WebhookFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/webhook
      Role: !GetAtt WebhookRole.Arn
      Events:
        Deliveries:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: ANY, Path: "/hooks/{proxy+}"}

  WebhookRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref WriteLogs]
      Policies:
        - PolicyName: webhook
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  - dynamodb:GetItem
                  - dynamodb:BatchGetItem
                  - dynamodb:Query
                  - dynamodb:PutItem
                  - dynamodb:UpdateItem
                  - dynamodb:DeleteItem
                  - dynamodb:BatchWriteItem
                  - dynamodb:ConditionCheckItem
                Resource: !Sub ${Table.Arn}${RestoredTableSuffix}
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: [!GetAtt WakeQueue.Arn, !GetAtt SlowQueue.Arn]
              - Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource: !Ref KeyRing
              - Effect: Allow
                Action: s3:PutObject
                Resource: !Sub ${Bucket.Arn}/payloads/*

  ReleaseFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/release
      Role: !GetAtt ReleaseRole.Arn
      Environment:
        Variables:
          SITES_URL: !Sub https://${SitesApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}
      Events:
        Apps:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: ANY, Path: "/v1/apps"}
        App:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: ANY, Path: "/v1/apps/{proxy+}"}
        Artifacts:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: ANY, Path: "/v1/artifacts/{proxy+}"}
        Surfaces:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: ANY, Path: "/v1/surfaces"}
        Surface:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: ANY, Path: "/v1/surfaces/{proxy+}"}
        Obligations:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: ANY, Path: "/v1/obligations"}
        Obligation:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: ANY, Path: "/v1/obligations/{proxy+}"}
        Templates:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: ANY, Path: "/v1/templates/{proxy+}"}
        Repositories:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: ANY, Path: "/v1/repositories/{proxy+}"}

  ReleaseRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref WriteLogs]
      Policies:
        - PolicyName: release
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  - dynamodb:GetItem
                  - dynamodb:BatchGetItem
                  - dynamodb:Query
                  - dynamodb:PutItem
                  - dynamodb:DeleteItem
                  - dynamodb:ConditionCheckItem
                Resource: !Sub ${Table.Arn}${RestoredTableSuffix}
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub ${Table.Arn}${RestoredTableSuffix}/index/LIST_A
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: [!GetAtt WakeQueue.Arn, !GetAtt SlowQueue.Arn]
              - Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource: [!Ref KeyRing, !Ref AdminKey]
              - Effect: Allow
                Action: [s3:PutObject, s3:GetObject, s3:GetObjectVersion]
                Resource: !Sub ${Bucket.Arn}/artifacts/*
              - Effect: Allow
                Action: [s3:ListBucket, s3:ListBucketVersions]
                Resource: !GetAtt Bucket.Arn

  SitesFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/sites
      Role: !GetAtt SitesRole.Arn
      Environment:
        Variables:
          SANDBOX_SHARED_SITES: !Ref SandboxSharedSites
      Events:
        Everything:
          Type: HttpApi
          Properties: {ApiId: !Ref SitesApi}

  SitesRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref WriteLogs]
      Policies:
        - PolicyName: sites
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
                Resource: !Sub ${Table.Arn}${RestoredTableSuffix}
              - Effect: Allow
                Action: s3:GetObjectVersion
                Resource: !Sub ${Bucket.Arn}/artifacts/*
              - Effect: Allow
                Action: [s3:ListBucket, s3:ListBucketVersions]
                Resource: !GetAtt Bucket.Arn

  # ---- Logs, alarms and the dashboard ----

  FunctionLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${AWS::StackName}
      RetentionInDays: !Ref LogRetentionDays

  # Under this prefix a group takes no room in the account's small log delivery policy.
  AccessLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/vendedlogs/${AWS::StackName}/access
      RetentionInDays: !Ref LogRetentionDays

  TickSilentAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: No tick for 5 minutes, so schedules are not firing. See docs/runbook.md.
      Namespace: Tickwright
      MetricName: Ticks
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      Statistic: Sum
      Period: 60
      EvaluationPeriods: 5
      ComparisonOperator: LessThanThreshold
      Threshold: 1
      TreatMissingData: breaching
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]
      OKActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]

  # Ticks can be 119 s apart, so a shorter period could be empty.
  OverdueAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Overdue work has not drained in 10 minutes. See docs/runbook.md.
      Namespace: Tickwright
      MetricName: Overdue
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      Statistic: Maximum
      Period: 120
      EvaluationPeriods: 5
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]
      OKActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]

  UnreadableAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Items that cannot be read were set aside. See docs/runbook.md.
      Namespace: Tickwright
      MetricName: Unreadable
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: ignore
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]
      OKActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]

  ErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Requests or items are failing inside Tickwright. See docs/runbook.md.
      Namespace: Tickwright
      MetricName: Errors
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]
      OKActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]

  DeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A wake failed five times. See docs/runbook.md.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{Name: QueueName, Value: !GetAtt DeadLetters.QueueName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: ignore
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]
      OKActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]

  TickFailingAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Tick is failing, so some schedules are not announced. See docs/runbook.md.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref TickFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 3
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]
      OKActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]

  DispatchFailingAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Dispatch is crashing or timing out. See docs/runbook.md.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref DispatchFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 3
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]
      OKActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]

  DispatchThrottledAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda is refusing to run dispatch, so runs start late. See docs/runbook.md.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions: [{Name: FunctionName, Value: !Ref DispatchFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 10
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]
      OKActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]

  GatewayAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API or webhook ingress is answering 5xx. See docs/runbook.md.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{Name: ApiId, Value: !Ref HttpApi}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 10
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]
      OKActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]

  Dashboard:
    Type: AWS::CloudWatch::Dashboard
    Properties:
      DashboardBody: !Sub |
        {"widgets": [
          {"type": "metric", "width": 8, "height": 6, "properties": {"title": "Runs",
           "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
            ["Tickwright", "RunsSucceeded", "service", "${AWS::StackName}"],
            ["Tickwright", "RunsFailed", "service", "${AWS::StackName}"],
            ["Tickwright", "RunsSkipped", "service", "${AWS::StackName}"],
            ["Tickwright", "RunsCancelled", "service", "${AWS::StackName}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {"title": "Overdue and unreadable items",
           "region": "${AWS::Region}", "stat": "Maximum", "period": 60, "metrics": [
            ["Tickwright", "Overdue", "service", "${AWS::StackName}"],
            ["Tickwright", "Unreadable", "service", "${AWS::StackName}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {"title": "Failures",
           "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
            ["Tickwright", "AttemptsFailed", "service", "${AWS::StackName}"],
            ["Tickwright", "Takeovers", "service", "${AWS::StackName}"],
            ["Tickwright", "Errors", "service", "${AWS::StackName}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {"title": "Tick",
           "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
            ["Tickwright", "Ticks", "service", "${AWS::StackName}"],
            ["Tickwright", "Announced", "service", "${AWS::StackName}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {"title": "Messages waiting",
           "region": "${AWS::Region}", "stat": "Maximum", "period": 60, "metrics": [
            ["AWS/SQS", "ApproximateNumberOfMessagesVisible", "QueueName", "${WakeQueue.QueueName}"],
            ["AWS/SQS", "ApproximateNumberOfMessagesVisible", "QueueName", "${SlowQueue.QueueName}"],
            ["AWS/SQS", "ApproximateNumberOfMessagesVisible", "QueueName", "${DeadLetters.QueueName}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {"title": "Dispatch concurrency",
           "region": "${AWS::Region}", "stat": "Maximum", "period": 60, "metrics": [
            ["AWS/Lambda", "ConcurrentExecutions", "FunctionName", "${DispatchFunction}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {"title": "Throttled invocations",
           "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
            ["AWS/Lambda", "Throttles", "FunctionName", "${TickFunction}"],
            ["AWS/Lambda", "Throttles", "FunctionName", "${DispatchFunction}"],
            ["AWS/Lambda", "Throttles", "FunctionName", "${WebhookFunction}"],
            ["AWS/Lambda", "Throttles", "FunctionName", "${ApiFunction}"],
            ["AWS/Lambda", "Throttles", "FunctionName", "${ReleaseFunction}"],
            ["AWS/Lambda", "Throttles", "FunctionName", "${SitesFunction}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {"title": "Table",
           "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
            ["AWS/DynamoDB", "ConsumedWriteCapacityUnits", "TableName", "${Table}${RestoredTableSuffix}"],
            ["AWS/DynamoDB", "WriteThrottleEvents", "TableName", "${Table}${RestoredTableSuffix}"],
            ["AWS/DynamoDB", "WriteThrottleEvents", "TableName", "${Table}${RestoredTableSuffix}",
             "GlobalSecondaryIndexName", "DUE", {"label": "WriteThrottleEvents DUE"}],
            ["AWS/DynamoDB", "WriteThrottleEvents", "TableName", "${Table}${RestoredTableSuffix}",
             "GlobalSecondaryIndexName", "LIST_A", {"label": "WriteThrottleEvents LIST_A"}],
            ["AWS/DynamoDB", "WriteThrottleEvents", "TableName", "${Table}${RestoredTableSuffix}",
             "GlobalSecondaryIndexName", "LIST_B", {"label": "WriteThrottleEvents LIST_B"}],
            ["AWS/DynamoDB", "ReadThrottleEvents", "TableName", "${Table}${RestoredTableSuffix}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {"title": "Requests",
           "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
            ["AWS/ApiGateway", "Count", "ApiId", "${HttpApi}", {"label": "API Count"}],
            ["AWS/ApiGateway", "5xx", "ApiId", "${HttpApi}", {"label": "API 5xx"}],
            ["AWS/ApiGateway", "Count", "ApiId", "${SitesApi}", {"label": "Sites Count"}],
            ["AWS/ApiGateway", "5xx", "ApiId", "${SitesApi}", {"label": "Sites 5xx"}]]}}
        ]}

Outputs:
  ApiUrl:
    Description: The API. The console is at /console/.
    Value: !If
      - HasPublicApiUrl
      - !Ref PublicApiUrl
      - !Sub https://${HttpApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}
  AdminKeyArn:
    Description: The Secrets Manager secret that holds the admin key.
    Value: !Ref AdminKey
  SitesUrl:
    Description: Public surfaces, at /<route>/.
    Value: !Sub https://${SitesApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}
  SitesDomainTarget:
    Condition: HasSitesCertificate
    Description: Point a CNAME for *.<SitesDomain> here.
    Value: !GetAtt SitesDomainName.RegionalDomainName
  ApiId:
    Description: Map your own API domain to this API's $default stage.
    Value: !Ref HttpApi
  DispatchRoleArn:
    Description: The role that calls AWS targets, for their resource and key policies.
    Value: !GetAtt DispatchRole.Arn
  DashboardName:
    Value: !Ref Dashboard
  TickFunctionName:
    Value: !Ref TickFunction
  DeadLettersUrl:
    Value: !Ref DeadLetters
  KeyRingArn:
    Value: !Ref KeyRing
  TableName:
    Value: !Sub ${Table}${RestoredTableSuffix}
  BucketName:
    Value: !Ref Bucket
