using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

public class Missile_N : MonoBehaviour
{
    public float lifetime = 4;
    public GameObject impactEffect;
    float damage, speed;
    GameObject owner;

    public void Init(float damage, float speed, GameObject owner)
    {
        this.damage = damage;
        this.speed = speed;
        this.owner = owner;
        Destroy(gameObject, lifetime);
    }

    void Update() { transform.Translate(Vector3.forward * speed * Time.deltaTime); }

    void OnTriggerEnter(Collider other)
    {
        if (other.gameObject == owner) return;
        if (other.TryGetComponent(out IDamageable victim)) victim.TakeDamage(damage, owner);
        if (impactEffect != null) Instantiate(impactEffect, transform.position, Quaternion.identity);
        Destroy(gameObject);
    }
}
